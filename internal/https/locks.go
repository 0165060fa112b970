package https

import (
	"context"
	"errors"
	"sync"
	"time"

	"example.com/recess/internal/secret"
	"example.com/recess/internal/store"
)

const (
	// lease is how long a lock outlives a hub that dies with it.
	lease        = 15 * time.Second
	renewEvery   = lease / 3
	tryLockEvery = 500 * time.Millisecond
)

// locks have one hub at a time ask the authority. Each is a record that expires unless its holder renews it.
type locks struct {
	records store.Records
	failed  func(error)
	// held has, by name, the function that lets each go.
	held sync.Map
}

func (l *locks) Lock(ctx context.Context, name string) error {
	key, holder := "lock:"+name, []byte(secret.New())
	renew := func(ctx context.Context) error { return l.records.Swap(ctx, key, holder, holder, lease) }
	for {
		err := l.records.Swap(ctx, key, nil, holder, lease)
		if errors.Is(err, store.ErrMoved) {
			err = renew(ctx) // A store that retries may refuse a swap that it has made.
		}
		if err == nil {
			break
		} else if !errors.Is(err, store.ErrMoved) {
			return l.noted(ctx, err)
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(tryLockEvery):
		}
	}
	holding, stop := context.WithCancel(ctx)
	go func() {
		for renewals := time.Tick(renewEvery); ; {
			select {
			case <-holding.Done():
				return
			case <-renewals:
				_ = renew(holding) // At worst the lock is lost, and two hubs each get a certificate.
			}
		}
	}()
	l.held.Store(name, func(ctx context.Context) error {
		stop()
		return l.records.Swap(ctx, key, holder, nil, 0)
	})
	return nil
}

func (l *locks) Unlock(ctx context.Context, name string) error {
	held, _ := l.held.LoadAndDelete(name)
	if release, ok := held.(func(context.Context) error); ok {
		if err := release(ctx); !errors.Is(err, store.ErrMoved) {
			return err
		}
	}
	return nil
}

// noted passes on a write's error, having reported it unless the hub is stopping.
func (l *locks) noted(ctx context.Context, err error) error {
	if err != nil && ctx.Err() == nil {
		l.failed(err)
	}
	return err
}
