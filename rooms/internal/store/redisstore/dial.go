package redisstore

import (
	"context"
	"net"
	"syscall"

	"github.com/redis/go-redis/v9"

	"example.com/recess/internal/rawtcp"
)

// A dialHook sees each new connection to Redis, and may replace it.
type dialHook func(context.Context, net.Conn) net.Conn

func (h dialHook) DialHook(dial redis.DialHook) redis.DialHook {
	return func(ctx context.Context, network, addr string) (net.Conn, error) {
		conn, err := dial(ctx, network, addr)
		if err != nil {
			return nil, err
		}
		return h(ctx, conn), nil
	}
}

func (dialHook) ProcessHook(next redis.ProcessHook) redis.ProcessHook { return next }

func (dialHook) ProcessPipelineHook(next redis.ProcessPipelineHook) redis.ProcessPipelineHook {
	return next
}

// tune makes a connection's system calls cheap, and carries out withBeforeRead.
func tune(ctx context.Context, conn net.Conn) net.Conn {
	wrapped := rawtcp.Wrap(conn)
	if before, ok := ctx.Value(beforeReadKey{}).(func()); ok {
		return announcedConn{wrapped, before}
	}
	// Wrapping mustn't hide the descriptor by which go-redis notices a pooled connection that has died.
	if _, ok := wrapped.(syscall.Conn); ok {
		return wrapped
	}
	return conn
}

type beforeReadKey struct{}

// withBeforeRead has a connection that is dialled in the context call before ahead of each read.
func withBeforeRead(ctx context.Context, before func()) context.Context {
	return context.WithValue(ctx, beforeReadKey{}, before)
}

type announcedConn struct {
	net.Conn
	before func()
}

func (c announcedConn) Read(p []byte) (int, error) {
	c.before()
	return c.Conn.Read(p)
}
