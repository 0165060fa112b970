// Package simulation runs real hubs and clients in one process, on a simulated clock, network and store,
// while a seed causes faults. It has only tests. docs/programmers/simulation.md explains them.
package simulation
