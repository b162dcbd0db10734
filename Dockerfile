# The compiler runs on the builder's own platform and cross-compiles, which beats emulation.
FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=dev
ARG TARGETOS
ARG TARGETARCH
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/affray ./cmd/server
# The final image has no shell to make the data folder with.
RUN mkdir -p /out/state/affray && chmod 700 /out/state/affray

# This image holds no Postgres: give it DATABASE_URL.
FROM gcr.io/distroless/static-debian13:nonroot
COPY --from=build /out/affray /usr/local/bin/affray
COPY --from=build --chown=65532:65532 /out/state/ /var/lib/
USER 65532:65532
# AFFRAY_HOST rather than AFFRAY_ADDR, so that a platform's PORT still counts.
ENV AFFRAY_HOST=0.0.0.0 \
    AFFRAY_DATA_DIR=/var/lib/affray
VOLUME /var/lib/affray
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["/usr/local/bin/affray", "healthcheck"]
ENTRYPOINT ["/usr/local/bin/affray"]
