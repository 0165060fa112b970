FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=dev
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X example.com/recess/internal/cli.version=$VERSION" -o /out/hub ./cmd/hub \
    && mkdir /out/data

FROM scratch
# The certificates are for the certificate authority, and a Redis behind TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/hub /hub
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
ENV HUB_DATA=/data
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=5s --start-period=10s CMD ["/hub", "health"]
ENTRYPOINT ["/hub"]
