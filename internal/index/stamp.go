package index

import "io/fs"

// A stamp is what the file system says of a file. It differs after any change.
type stamp struct {
	Size, Modified int64
	// Changed is set by the system, unlike Modified, which sync tools copy from the other computer.
	// Where there is no such time, it is Modified.
	Changed int64
	Node    uint64
}

func stampOf(info fs.FileInfo) stamp {
	s := stamp{Size: info.Size(), Modified: info.ModTime().UnixNano()}
	s.Changed, s.Node = changeOf(info)
	return s
}
