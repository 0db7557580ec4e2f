// Package index remembers each sheet's header, so that the library need read
// only the files that have changed. It is disposable: every entry is checked
// against its file whenever it is used, and one that is stale or lost is read again.
package index

import (
	"os"
	"runtime"
	"slices"
	"sync"
	"time"

	"muster/internal/disk"
	"muster/sheets"
)

// A File is a sheet's file, as it was last read. It never changes.
type File struct {
	Path   string
	Header *Header // nil if it cannot be read
	Err    error   // why it cannot
	Sum    disk.Sum
	// Inspected is set once the library has seen that the file's log and history are in step with it.
	Inspected bool

	stamp stamp
	book  disk.Sum // that the header was worked out with
	// trusted is set if the file was read well after it last changed. Until then, it could change
	// again within one tick of the file system's clock, and keep its stamp.
	trusted bool
}

// coarsestTick is that of FAT.
const coarsestTick = 2 * time.Second

// An Index is safe for concurrent use.
type Index struct {
	cachePath string // "" to keep nothing
	kinds     sheets.Games

	mu      sync.Mutex
	files   map[string]*File // by path; nil until the cache is read
	changed bool             // since the cache was written
}

// New returns the index that is kept at cachePath, of files that the kinds can read.
func New(cachePath string, kinds sheets.Games) *Index {
	return &Index{cachePath: cachePath, kinds: kinds}
}

// A Book says which of the table's own content headers are worked out with.
type Book struct {
	Sum disk.Sum
	// Matters is false for a caller that wants only names and ids, which no book changes.
	Matters bool
}

// Look returns the files at the paths as they are now, and forgets all others. It leaves out any that is not there.
func (x *Index) Look(paths []string, book Book) []*File {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.load()
	files := make([]*File, len(paths))
	var readers sync.WaitGroup
	share := len(paths)/runtime.GOMAXPROCS(0) + 1
	for start := 0; start < len(paths); start += share {
		readers.Go(func() {
			for i := start; i < min(start+share, len(paths)); i++ {
				files[i] = x.look(paths[i], book)
			}
		})
	}
	readers.Wait()
	files = slices.DeleteFunc(files, func(file *File) bool { return file == nil })
	for _, file := range files {
		x.put(file)
	}
	if len(x.files) > len(files) {
		x.files, x.changed = make(map[string]*File, len(files)), true
		for _, file := range files {
			x.files[file.Path] = file
		}
	}
	return files
}

func (x *Index) put(file *File) {
	if x.files[file.Path] != file {
		x.files[file.Path], x.changed = file, x.changed || file.Header != nil
	}
}

func (x *Index) look(path string, book Book) *File {
	info, err := os.Stat(path)
	switch {
	case err != nil && disk.IsMissing(err) && !disk.Exists(path):
		return nil
	case err != nil:
		return &File{Path: path, Err: disk.ReadError(path, err)}
	}
	known, now := x.files[path], stampOf(info)
	if known != nil && known.Header != nil && book.Matters && book.Sum != known.book {
		known = nil
	}
	if known != nil && known.stamp == now && known.trusted {
		return known
	}
	return x.read(path, now, book.Sum, known)
}

// read decodes the file only if its content is not that of known, which may be nil. It returns nil if the file has gone.
func (x *Index) read(path string, now stamp, book disk.Sum, known *File) *File {
	file := &File{Path: path, stamp: now, book: book, trusted: time.Since(time.Unix(0, now.Changed)) > coarsestTick}
	data, err := disk.Read(path, sheets.MaxFileSize)
	if err != nil && !disk.Exists(path) {
		return nil
	}
	if err != nil {
		return &File{Path: path, Err: err}
	}
	file.Sum = disk.SumOf(data)
	if known != nil && known.Sum == file.Sum {
		file.Header, file.Err, file.book = known.Header, known.Err, known.book
		file.Inspected = known.Inspected && known.stamp == now
		if known.stamp == now && !file.trusted {
			return known
		}
		return file
	}
	doc, err := x.kinds.Decode(data)
	if err != nil {
		file.Err = disk.ReadError(path, err)
		return file
	}
	file.Header = HeaderOf(doc)
	return file
}

// Wrote takes note of a file that the library has just saved.
func (x *Index) Wrote(path string, doc *sheets.Document, sum, book disk.Sum) {
	info, err := os.Stat(path)
	if err != nil {
		return // Look will find it gone
	}
	file := &File{Path: path, Header: HeaderOf(doc), Sum: sum, Inspected: true, stamp: stampOf(info), book: book}
	x.mu.Lock()
	defer x.mu.Unlock()
	x.load()
	x.put(file)
}

// MarkInspected sets Inspected for as long as the file stays as it is.
func (x *Index) MarkInspected(file *File) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.files[file.Path] == file {
		marked := *file
		marked.Inspected = true
		x.put(&marked)
	}
}

// Known returns the file at a path if it looks as it did when it was last read or written, and otherwise nil.
func (x *Index) Known(path string) *File {
	info, err := os.Stat(path)
	x.mu.Lock()
	defer x.mu.Unlock()
	if known := x.files[path]; err == nil && known != nil && known.stamp == stampOf(info) {
		return known
	}
	return nil
}
