package files

import "testing/fstest"

// InMemory returns a file system of some files, by path.
func InMemory[Text string | []byte](contents map[string]Text) fstest.MapFS {
	fsys := fstest.MapFS{}
	for path, text := range contents {
		fsys[path] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}
