package library

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"muster/internal/disk"
	"muster/internal/index"
)

// useCache keeps what belongs to this computer out of the library's folder, which may be synced to others.
func (l *Library) useCache() {
	cache, err := os.UserCacheDir()
	if err != nil {
		l.index, l.computer = index.New("", l.kinds), sync.OnceValue(randomName)
		return
	}
	cache = filepath.Join(cache, "muster")
	l.index = index.New(filepath.Join(cache, "index", string(disk.SumOf([]byte(l.dir)))), l.kinds)
	l.computer = sync.OnceValue(func() string { return computerName(filepath.Join(cache, "computer")) })
}

var computerPattern = regexp.MustCompile(`^[a-z2-7]{6}$`)

// computerName is made up once and kept at path. Host names will not do, since many are alike.
func computerName(path string) string {
	if kept, err := disk.Read(path, 100); err == nil && computerPattern.Match(kept) {
		return string(kept)
	}
	name := randomName()
	_ = disk.WriteSpare(path, []byte(name)) // a name that is not kept only makes the next run a stranger
	return name
}

func randomName() string { return strings.ToLower(rand.Text()[:6]) }

// placeOf names one file on this computer, for the lineage of what is saved in it.
func (l *Library) placeOf(path string) string {
	return l.computer() + string(disk.SumOf([]byte(path)))[:4]
}

// saveIndex keeps the index for the next run, which would otherwise only be slower.
func (l *Library) saveIndex() { _ = l.index.Save() }
