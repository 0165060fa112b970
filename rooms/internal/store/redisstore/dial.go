package redisstore

import (
	"context"
	"net"
	"syscall"

	"github.com/redis/go-redis/v9"

	"example.com/recess/internal/rawtcp"
)

// A dialHook sees each new connection to Redis, and may replace it.
type dialHook func(net.Conn) net.Conn

func (h dialHook) DialHook(dial redis.DialHook) redis.DialHook {
	return func(ctx context.Context, network, addr string) (net.Conn, error) {
		conn, err := dial(ctx, network, addr)
		if err != nil {
			return nil, err
		}
		return h(conn), nil
	}
}

func (dialHook) ProcessHook(next redis.ProcessHook) redis.ProcessHook { return next }

func (dialHook) ProcessPipelineHook(next redis.ProcessPipelineHook) redis.ProcessPipelineHook {
	return next
}

// cheapSockets leaves a connection alone if wrapping would hide its descriptor,
// by which go-redis notices a pooled connection that has died.
func cheapSockets(conn net.Conn) net.Conn {
	wrapped := rawtcp.Wrap(conn)
	if _, ok := wrapped.(syscall.Conn); ok {
		return wrapped
	}
	return conn
}
