package library

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"muster/internal/disk"
	"muster/sheets"
)

const (
	saveDelay = 250 * time.Millisecond // lets keystrokes share a write
	// pollEvery is how often the whole library is looked at, for changes that no watcher hears of,
	// as on a network drive or behind a link. A save that has failed is tried again then.
	pollEvery = 3 * time.Second
	// awayGrace is how long an open sheet waits for a file that is missing or half written.
	awayGrace = 10 * time.Second
)

// A saver is the goroutine that keeps a Workspace and the disk in step.
type saver struct {
	workspace *Workspace
	watcher   *watcher
	grace     time.Duration // guarded by the workspace's mutex
	soon, now chan struct{}
	mustLook  atomic.Bool // at the whole library, in the next round
	quit      chan struct{}
	running   sync.WaitGroup
	stopOnce  sync.Once

	mu        sync.Mutex // one round at a time; guards what follows
	hasFolder bool       // the library's folder has been seen, so if it is gone, it is not to be made anew
	stock     stock      // as last taken
	retired   map[*sheets.Document]bool
}

// A round is one turn of the saver: it takes in what others have written, and then writes what is waiting.
type round struct {
	look bool // at the whole library, even if nothing is known to have changed
	// impatient waits for no file that is away.
	impatient bool
}

func newSaver(w *Workspace) *saver {
	s := &saver{workspace: w, grace: awayGrace, retired: map[*sheets.Document]bool{}}
	s.soon, s.now, s.quit = make(chan struct{}, 1), make(chan struct{}, 1), make(chan struct{})
	s.watcher = newWatcher(w.lib.dir, s.syncSoon, w.notify)
	return s
}

func (s *saver) start() {
	_ = s.sync(round{look: true}) // Trouble tells of it
	first := s.stock
	s.workspace.takeNews() // the views have yet to look
	s.running.Go(s.run)
	s.running.Go(func() { s.tidy(first) })
}

func (s *saver) syncSoon() { wake(s.soon) }
func (s *saver) syncNow()  { wake(s.now) }

// lookSoon has the next round look at the whole library.
func (s *saver) lookSoon() {
	s.mustLook.Store(true)
	s.syncSoon()
}

func wake(signal chan struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}

func (s *saver) flush() error {
	defer s.syncNow() // so that the views hear of it
	return s.sync(round{look: true, impatient: true})
}

func (s *saver) stop() error {
	s.stopOnce.Do(func() { close(s.quit) })
	s.running.Wait()
	err := s.sync(round{look: true, impatient: true})
	if err != nil {
		err = errors.Join(err, s.setUnsavedAside())
	}
	s.workspace.lib.saveIndex()
	return errors.Join(err, s.watcher.close())
}

func (s *saver) run() {
	w := s.workspace
	poll := time.NewTicker(pollEvery)
	defer poll.Stop()
	var due <-chan time.Time
	for {
		var next round
		soon := s.soon
		if due != nil {
			soon = nil // a round is on its way, so further keystrokes need not wake this goroutine
		}
		select {
		case <-soon:
			due = time.After(saveDelay)
			continue
		case <-s.quit:
			return
		case <-s.now:
		case <-due:
		case <-poll.C:
			next.look = true
		}
		due = nil
		select {
		case <-s.soon: // this round answers it
		default:
		}
		_ = s.sync(next) // Trouble tells of it
		if w.takeNews() {
			w.views.Post(w.views.Changed)
		}
	}
}

// tidy keeps the index, clears up after any kill, and starts the histories that are lacking. If it
// fails, so will the next save, which reports why.
func (s *saver) tidy(found stock) {
	lib := s.workspace.lib
	lib.saveIndex()
	if found.littered && disk.Sweep(lib.dir) != nil {
		return
	}
	for _, file := range found.inUse {
		select {
		case <-s.quit:
			return
		default:
		}
		if file.Header != nil && lib.startHistory(file.Path) != nil {
			return
		}
	}
}

func (s *saver) sync(r round) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	w := s.workspace
	err := s.findFolder()
	if err == nil {
		s.watcher.keepWatching()
		err = w.lib.folder().Locked(lockPatience, func() error { return s.exchange(r) })
		err = errors.Join(err, w.readLogs())
	}
	if err != nil {
		s.mustLook.Store(true)
	}
	w.setTrouble(err)
	return err
}

// findFolder makes the library's folder only at the start. An empty one made later would hide the real one when that came back.
func (s *saver) findFolder() error {
	dir := s.workspace.lib.dir
	_, err := os.Stat(dir)
	switch {
	case disk.IsMissing(err) && s.hasFolder:
		return fmt.Errorf("the library's folder, %s, is missing", dir)
	case disk.IsMissing(err):
		err = disk.MakeFolder(dir)
	case err != nil:
		err = disk.ReadError(dir, err)
	}
	s.hasFolder = s.hasFolder || err == nil
	return err
}

// exchange is a round's work under the lock. A save alone looks only at its own files, and so
// costs the same in a library of any size.
func (s *saver) exchange(r round) (err error) {
	const tries = 3
	w := s.workspace
	look := r.look || s.watcher.heardOfChange(w.lib.index) || w.hasNewSheets()
	for range tries {
		if s.mustLook.Swap(false) || look {
			if err := s.takeIn(r); err != nil {
				return err
			}
		}
		err, look = s.writeWaiting(r), false
		if errors.Is(err, errChanged) {
			s.mustLook.Store(true)
		}
		if !s.mustLook.Load() {
			break
		}
	}
	if errors.Is(err, errChanged) && !r.impatient {
		s.syncSoon()
		err = nil
	}
	return errors.Join(err, w.writeSettings())
}

func (s *saver) takeIn(r round) error {
	w := s.workspace
	s.watcher.forget()
	found, err := w.lib.takeStockLocked(survey{described: true, passOver: w.passOver()})
	if found.inUse == nil {
		return err
	}
	s.stock = found
	for _, notice := range w.absorb(found, r.impatient) {
		w.notify(notice)
	}
	return err
}

func (w *Workspace) notify(text string) {
	if w.views.Notice != nil {
		w.views.Post(func() { w.views.Notice(text) })
	}
}

func (w *Workspace) setTrouble(err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.news = w.news || fmt.Sprint(err) != fmt.Sprint(w.trouble)
	w.trouble = err
}

func (w *Workspace) takeNews() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	news := w.news
	w.news = false
	return news
}
