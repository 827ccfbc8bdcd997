//go:build !race

package ecs

const underRace = false
