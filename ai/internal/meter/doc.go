// Package meter counts and times the nodes of one crowd. Package profile is its public face.
//
// A visit is one node ticking one block of agents. Reading the clock around every
// visit would cost a third as much as the thinking, so:
//
//   - Each worker clocks all of its time, in laps of a few blocks (worker.go).
//     A lap that takes far longer than usual is a stall.
//   - Visits are timed at random, each node at a rate of its own. A node that
//     is seldom visited is timed every time, so no loop can hide it (plan.go).
//   - Plain nodes, which only combine masks, are too quick to time. They share
//     what the timed nodes leave of the laps (estimate.go).
//   - The machine's pauses fall on nodes in proportion to their time. A node is
//     charged with stalls only if it has more than chance explains (stalls.go).
//
// A coarse clock needs no other method. A visit then reads as zero or as one tick,
// which is right on average, and the margin of error shows when there are enough.
package meter
