# Any Debian image with Rust, a C linker and static glibc can stand in as the builder.
ARG BUILDER=rust:1.95-slim-bookworm

FROM ${BUILDER} AS build
WORKDIR /source
COPY . .
RUN deploy/licenses.sh /licenses
# Naming the target keeps the static flag away from build scripts and macros.
RUN target=$(rustc --print host-tuple) \
 && RUSTFLAGS="-C target-feature=+crt-static" cargo build --release --locked --target "$target" \
 && cp "target/$target/release/chess-arbiter" /chess-arbiter

FROM scratch
LABEL org.opencontainers.image.title="chess-arbiter" \
      org.opencontainers.image.licenses="GPL-3.0-or-later"
COPY --from=build /chess-arbiter /source/LICENSE /
COPY --from=build /licenses /licenses
USER 65532:65532
# Every address: IPv4, and IPv6 where there is any.
ENV HOST=:: PORT=8080
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=2s CMD ["/chess-arbiter", "healthcheck"]
ENTRYPOINT ["/chess-arbiter"]
