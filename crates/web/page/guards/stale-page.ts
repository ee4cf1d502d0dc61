// A static host's cache may serve a page whose files a later export has removed. This script is inside
// that page, since the page's own may be among them. It fetches the host's present page, or says that it cannot.

addEventListener("error", recover, true);

async function recover({ target }: Event): Promise<void> {
  if (!(target instanceof HTMLElement) || !target.dataset.file?.startsWith("page.")) return;
  const release = document.querySelector<HTMLElement>("[data-release]")?.dataset.release ?? "";
  const page = await fetch(location.href, { cache: "reload" }).then(
    (reply) => (reply.ok ? reply.text() : release),
    () => release,
  );
  // Caches that disagree must not keep it reloading.
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (!page.includes(release) && visit?.type !== "reload") location.reload();
  else document.getElementById("failure")?.setAttribute("class", "failure");
}
