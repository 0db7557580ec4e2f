package index

import (
	"io/fs"
	"syscall"
)

func changeOf(info fs.FileInfo) (changed int64, node uint64) {
	stat := info.Sys().(*syscall.Stat_t)
	return stat.Ctim.Nano(), stat.Ino
}
