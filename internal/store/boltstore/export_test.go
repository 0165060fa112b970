package boltstore

import "context"

func (s *Store) Sweep(ctx context.Context) error { return s.sweep(ctx) }

func (s *Store) Wipe() error { return s.wipeFreePages() }
