// Package bench holds the benchmarks behind docs/performance.md, and no code.
// Each one runs its contenders in turns, checks that they end in the same
// state, and reports ratios, which hold better than times on a noisy machine.
//
//	go test -run '^$' -bench . -benchtime 3s ./ecs/bench
package bench
