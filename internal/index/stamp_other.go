//go:build !linux && !darwin

package index

import "io/fs"

func changeOf(info fs.FileInfo) (changed int64, node uint64) { return info.ModTime().UnixNano(), 0 }
