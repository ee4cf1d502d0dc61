# The page is built already, so stock Rust is all that this needs.
FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --release --package melonforge

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 melonforge && install --directory --owner melonforge /data
COPY --from=build /source/target/release/melonforge /usr/local/bin/
# The authorities that a database's certificate is checked against.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY crates/melonforge/licences.txt /usr/share/doc/melonforge/
USER 10001
ENV MELONFORGE_LISTEN=0.0.0.0:8080 MELONFORGE_DATABASE=/data/melonforge.sqlite
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["melonforge"]
