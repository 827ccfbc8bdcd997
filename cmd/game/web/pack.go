package main

import (
	"bytes"
	"index/suffixarray"
	"math/bits"
)

// Numbers of each kind have odds of their own, and a context says which.
const (
	headerContext = 0
	rankContexts  = 1                 // Plus how many bits the latest ranks took.
	runContexts   = rankContexts + 10 // Plus the byte that repeats.
	contexts      = runContexts + 256
)

// pack compresses much as bzip2 does, and page/unpack.js undoes it. Gzip, the one format that all browsers
// can inflate, leaves the game a third larger, and too large.
func pack(block []byte) []byte {
	sorted, firstRow := burrowsWheeler(block)
	coder := newRangeCoder(contexts)
	coder.number(headerContext, firstRow)
	packRuns(coder, sorted)
	return coder.out
}

// burrowsWheeler sorts a block's suffixes and returns the byte before each, which brings like bytes together.
// The whole block has no byte before it, and firstRow is where it was sorted to.
func burrowsWheeler(block []byte) (before []byte, firstRow int) {
	before = append(before, block[len(block)-1]) // The empty suffix sorts first.
	index := suffixarray.New(block)
	for first := range 256 {
		// Lookup returns a stretch of the suffix array, so its offsets are in the order of their suffixes.
		for _, offset := range index.Lookup([]byte{byte(first)}, -1) {
			if offset == 0 {
				firstRow = len(before)
			} else {
				before = append(before, block[offset-1])
			}
		}
	}
	return before, firstRow
}

// packRuns writes each run of one byte as the byte's rank among those seen lately, and the run's length.
func packRuns(coder *rangeCoder, data []byte) {
	var recent [256]byte
	for i := range recent {
		recent[i] = byte(i)
	}
	rankBits := 0 // A moving average, in sixteenths.
	for len(data) > 0 {
		value, length := data[0], 1
		for length < len(data) && data[length] == value {
			length++
		}
		rank := bytes.IndexByte(recent[:], value)
		coder.number(rankContexts+rankBits>>4, rank+1)
		coder.number(runContexts+int(value), length)

		copy(recent[1:], recent[:rank])
		recent[0] = value
		rankBits += (bits.Len(uint(rank))<<4 - rankBits) >> 2
		data = data[length:]
	}
}
