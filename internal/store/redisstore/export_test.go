package redisstore

import "context"

func (s *Store) Pack(ctx context.Context, room string) error { return s.pack(ctx, room, true) }

func (s *Store) PackAll(ctx context.Context) { s.packer.search(ctx) }
