package library

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"muster/internal/disk"
	"muster/internal/lineage"
	"muster/sheets"
)

const versionStamp = "20060102T150405.000000000Z"

// historyOf is named for the file, so that it can be found even if that cannot be read.
func (l *Library) historyOf(sheetPath string) string {
	return filepath.Join(l.dir, historyFolder, filepath.Base(sheetPath))
}

// fileName says when a version was kept, its place in the order, by which computer, how it came by
// it, and its mark. The order has a number of its own, since a clock can be wrong.
func (v Version) fileName() string {
	return fmt.Sprintf("%s_%d_%s_%s_%s%s", v.Time.UTC().Format(versionStamp), v.number, v.keeper, v.origin, v.mark, sheets.Extension)
}

// An origin is how a computer came by a version.
type origin string

const (
	savedHere origin = "saved"
	foundHere origin = "found" // in the sheet's file, where something else had put it
)

// parseVersion also reads the names that earlier releases gave, which are only the time.
func parseVersion(name string) (version Version, ok bool) {
	stem, isSheet := strings.CutSuffix(name, sheets.Extension)
	parts := strings.Split(stem, "_")
	when, err := time.Parse(versionStamp, parts[0])
	if err != nil || !isSheet || len(parts) != 1 && len(parts) != 5 {
		return Version{}, false
	}
	version.Time = when
	if len(parts) == 1 {
		return version, true
	}
	version.keeper, version.origin = parts[2], origin(parts[3])
	version.mark, ok = lineage.ParseMark(parts[4])
	version.number, err = strconv.Atoi(parts[1])
	return version, ok && err == nil
}

// listVersions returns them unread, newest first.
func listVersions(dir string) (versions []Version, err error) {
	names, err := disk.Names(dir)
	for _, name := range names {
		if version, ok := parseVersion(name); ok {
			version.Path = filepath.Join(dir, name)
			versions = append(versions, version)
		}
	}
	slices.SortFunc(versions, func(a, b Version) int { return cmp.Or(cmp.Compare(b.number, a.number), b.Time.Compare(a.Time)) })
	return versions, err
}

// latestReadable is the zero Version if a history has none.
func (l *Library) latestReadable(dir string) Version {
	versions, _ := listVersions(dir) // one that cannot be listed has none
	for _, version := range versions {
		if version.Doc = l.readStored(version.Path).Doc; version.Doc != nil {
			return version
		}
	}
	return Version{}
}

// ownerOf is the id of the sheet whose history is in a folder, or "".
func (l *Library) ownerOf(dir string) string {
	id, _ := l.latestOwner(dir)
	return id
}

// latestOwner is the id and the time of the latest version that can be read. A version's file
// never changes, so it is read only once.
func (l *Library) latestOwner(dir string) (id string, kept time.Time) {
	versions, _ := listVersions(dir) // one that cannot be listed has none
	for _, version := range versions {
		if known, isKnown := l.versionOwners.Load(version.Path); isKnown {
			return known.(string), version.Time
		}
		if doc := l.readStored(version.Path).Doc; doc != nil {
			l.versionOwners.Store(version.Path, doc.ID())
			return doc.ID(), version.Time
		}
	}
	return "", time.Time{}
}

// lastOwn is the latest version that this computer kept, or the zero Version. Another computer's
// may arrive before its sheet does.
func (l *Library) lastOwn(versions []Version) Version {
	if i := slices.IndexFunc(versions, func(v Version) bool { return v.keeper == l.computer() }); i >= 0 {
		return versions[i]
	}
	return Version{}
}

// foundIn describes what is in a sheet's file as a version, dated when the file was written but no later than now.
func (l *Library) foundIn(sheet stored) Version {
	version := Version{Time: l.now(), number: 1, keeper: l.computer(), origin: foundHere, mark: sheet.lineage.Last()}
	if info, err := os.Stat(sheet.path); err == nil && info.ModTime().Before(version.Time) {
		version.Time = info.ModTime()
	}
	return version
}

// A past is one sheet's history, as a batch adds to it.
type past struct {
	lib       *Library
	batch     *disk.Batch
	sheetPath string
	versions  []Version // newest first
	latest    []byte    // the content of the first, once it is known
	forgotten []string
}

func (l *Library) openPast(batch *disk.Batch, sheetPath string) *past {
	versions, err := listVersions(l.historyOf(sheetPath))
	batch.Fail(err)
	return &past{lib: l, batch: batch, sheetPath: sheetPath, versions: versions}
}

// endsIn reports whether a version is the last that this computer saved, and has stayed in its file since.
func (p *past) endsIn(mark lineage.Mark) bool {
	last := p.lib.lastOwn(p.versions)
	return last.origin == savedHere && last.mark == mark
}

func (p *past) addIfNew(data []byte, version Version) {
	if p.latest == nil && len(p.versions) > 0 {
		p.latest, _ = disk.Read(p.versions[0].Path, sheets.MaxFileSize) // one that cannot be read is not the same
	}
	if !bytes.Equal(p.latest, data) {
		p.add(data, version)
	}
}

// add keeps a version, of which the time, the origin and the mark are given.
func (p *past) add(data []byte, added Version) {
	dir := p.lib.historyOf(p.sheetPath)
	added.number, added.keeper = 1, p.lib.computer()
	if len(p.versions) > 0 {
		added.number = p.versions[0].number + 1
	}
	added.Path = filepath.Join(dir, added.fileName())
	p.batch.MakeFolder(dir)
	p.batch.Write(added.Path, data)
	p.versions, p.latest = slices.Insert(p.versions, 0, added), data
}

// forgetLatest has thin remove what is now the latest version.
func (p *past) forgetLatest() {
	p.forgotten, p.latest = append(p.forgotten, filepath.Base(p.versions[0].Path)), []byte{}
}

// follow moves the history, if its sheet is to have another file name.
func (p *past) follow(sheetPath string) {
	if from, to := p.lib.historyOf(p.sheetPath), p.lib.historyOf(sheetPath); from != to {
		p.batch.Move(from, to)
	}
	p.sheetPath = sheetPath
}

// thin removes the versions that are no longer wanted, once the batch is made.
func (p *past) thin() error {
	dir := p.lib.historyOf(p.sheetPath)
	var gone []string
	var kept []Version
	for _, version := range p.versions {
		name := filepath.Base(version.Path)
		version.Path = filepath.Join(dir, name)
		if slices.Contains(p.forgotten, name) {
			gone = append(gone, version.Path)
		} else if info, err := os.Stat(version.Path); err == nil {
			version.size = info.Size()
			kept = append(kept, version)
		}
	}
	for _, version := range surplus(kept) {
		gone = append(gone, version.Path)
	}
	return errors.Join(disk.Discard(gone...), disk.Sweep(dir))
}

const (
	// A sheet's history is cut to this size, from the oldest, but keeps its last two versions.
	mostHistoryBytes = 20 << 20
	alwaysKept       = 10
)

// surplus thins versions, given newest first. Beyond the latest few it keeps the last of each minute
// for an hour, of each hour for two days, of each day for two months, and of each 30 days after that.
// Ages are counted from the earliest of those few, so that one save by a wrong clock ages nothing.
func surplus(versions []Version) (gone []Version) {
	if len(versions) == 0 {
		return nil
	}
	latest := versions[:min(alwaysKept, len(versions))]
	now := slices.MinFunc(latest, func(a, b Version) int { return a.Time.Compare(b.Time) }).Time
	var total int64
	for i, version := range versions {
		period := periodAt(now.Sub(version.Time))
		superseded := i >= alwaysKept && versions[i-1].Time.Truncate(period).Equal(version.Time.Truncate(period))
		if !superseded {
			total += version.size
		}
		if superseded || i >= 2 && total > mostHistoryBytes {
			gone = append(gone, version)
		}
	}
	return gone
}

// periodAt is how far apart the versions of an age are kept.
func periodAt(age time.Duration) time.Duration {
	const day = 24 * time.Hour
	switch {
	case age < time.Hour:
		return time.Minute
	case age < 2*day:
		return time.Hour
	case age < 60*day:
		return day
	}
	return 30 * day
}

// moveHistory has the versions that go by a file name join those of the sheet at a path.
func (l *Library) moveHistory(batch *disk.Batch, name, to string) {
	source, target := l.historyOf(name), l.historyOf(to)
	if source == target || !disk.Exists(source) {
		return
	}
	if !disk.Exists(target) {
		batch.Move(source, target)
		return
	}
	versions, err := listVersions(source)
	batch.Fail(err)
	for _, version := range versions {
		batch.Move(version.Path, filepath.Join(target, filepath.Base(version.Path)))
	}
}

func (l *Library) dropEmptyHistory(name string) {
	_ = os.Remove(l.historyOf(name)) // it fails if there is anything in it, as it should
}
