//! The memory that uploads may take while they arrive and wait, all together and for each address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use melonforge_api::Code;
use melonforge_api::groups::MAX_SENT_PACK_BYTES;

use crate::address::limit_key;
use crate::failure::{Failure, Result};

const BYTES_FOR_ALL: usize = 8 * MAX_SENT_PACK_BYTES;
/// So one client who stalls cannot keep the others out.
const BYTES_FOR_AN_ADDRESS: usize = 5 * MAX_SENT_PACK_BYTES / 2;

/// The bytes that each address holds.
#[derive(Clone, Default)]
pub(crate) struct UploadMemory(Arc<Mutex<HashMap<IpAddr, usize>>>);

/// One upload's bytes, which are given back when it is dropped.
pub(crate) struct HeldMemory {
    memory: UploadMemory,
    address: IpAddr,
    bytes: usize,
}

impl UploadMemory {
    /// It holds nothing yet, so a client who sends nothing costs nothing.
    pub fn enter(&self, sender: IpAddr) -> HeldMemory {
        HeldMemory { memory: self.clone(), address: limit_key(sender), bytes: 0 }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl HeldMemory {
    pub fn grow(&mut self, bytes: usize) -> Result<()> {
        let mut held = self.memory.lock();
        let (all, own) =
            (held.values().sum::<usize>(), held.get(&self.address).unwrap_or(&0) + bytes);
        if all + bytes > BYTES_FOR_ALL || own > BYTES_FOR_AN_ADDRESS {
            let detail = "too many skins are on their way; try again shortly";
            return Err(Failure::new(Code::Busy, detail).retry_after(5000));
        }
        held.insert(self.address, own);
        self.bytes += bytes;
        Ok(())
    }
}

impl Drop for HeldMemory {
    fn drop(&mut self) {
        let mut held = self.memory.lock();
        let rest = held.remove(&self.address).unwrap_or(0) - self.bytes;
        held.extend((rest > 0).then_some((self.address, rest)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_holds_two_whole_packs_and_all_hold_eight() {
        let memory = UploadMemory::default();
        let take = |address: u8| {
            let mut held = memory.enter([192, 0, 2, address].into());
            held.grow(MAX_SENT_PACK_BYTES).ok().map(|()| held)
        };
        let taken = [1, 1, 1, 2, 2, 3, 3, 4, 4, 5].map(take);
        let refused: Vec<_> = (0..taken.len()).filter(|&place| taken[place].is_none()).collect();
        assert_eq!(refused, [2, 9]);
        drop(taken);
        assert!(memory.lock().is_empty());
    }
}
