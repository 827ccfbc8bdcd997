package main

import (
	"fmt"
	"hash/fnv"
	"slices"
)

// blockSize is how much is packed at once. The page unpacks one block while the next arrives.
const blockSize = 2 << 20

// A download is what the page knows of the packed game, so that it need take nothing on a server's word.
type download struct {
	// File is named after its contents, so that no cache can give a page another build's game.
	// Its extension is one that no server reads a meaning into.
	File   string      `json:"file"`
	Blocks []blockInfo `json:"blocks"`
}

type blockInfo struct {
	Size       int    `json:"size"`
	PackedSize int    `json:"packedSize"`
	Checksum   uint32 `json:"checksum"` // Of the packed bytes.
}

func newDownload(program []byte) (d download, contents []byte) {
	for data := range slices.Chunk(program, blockSize) {
		packed := pack(data)
		d.Blocks = append(d.Blocks, blockInfo{Size: len(data), PackedSize: len(packed), Checksum: checksum(packed)})
		contents = append(contents, packed...)
	}
	d.File = fmt.Sprintf("porta-%08x.bin", checksum(contents))
	return d, contents
}

// checksum is FNV-1a. A browser's own hashes are not offered to a page served over plain HTTP.
func checksum(data []byte) uint32 {
	hash := fnv.New32a()
	hash.Write(data)
	return hash.Sum32()
}
