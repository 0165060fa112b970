//go:build !linux

package main

import "example.com/recess/internal/load"

// newStand is never called here, since parseFlags refuses to run.
var newStand func(load.Game) load.Audience
