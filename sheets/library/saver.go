package library

import (
	"errors"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	saveDelay  = 250 * time.Millisecond // lets keystrokes share a write
	retryDelay = 3 * time.Second
)

// A saver is the goroutine that keeps a Workspace and the disk in step.
type saver struct {
	workspace *Workspace
	soon, now chan struct{}
	quit      chan struct{}
	running   sync.WaitGroup
	stopOnce  sync.Once

	mu    sync.Mutex // one sync at a time; guards files
	files map[string]Entry
}

func startSaver(w *Workspace) *saver {
	s := &saver{workspace: w, soon: make(chan struct{}, 1), now: make(chan struct{}, 1), quit: make(chan struct{})}
	failed := s.sync() != nil
	// Without a watcher, others' changes are still found before each save.
	watcher, err := fsnotify.NewWatcher()
	if err == nil && watcher.Add(w.lib.dir) == nil {
		s.running.Go(func() { s.watch(watcher) })
	} else if err == nil {
		_ = watcher.Close() // it has watched nothing
	}
	var paths []string
	for path, entry := range s.files {
		if entry.Doc != nil {
			paths = append(paths, path)
		}
	}
	s.running.Go(func() { s.run(failed) })
	s.running.Go(func() { s.tidy(paths) })
	return s
}

func (s *saver) syncSoon() { wake(s.soon) }
func (s *saver) syncNow()  { wake(s.now) }

func wake(signal chan struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}

func (s *saver) stop() error {
	s.stopOnce.Do(func() { close(s.quit) })
	s.running.Wait()
	return s.sync()
}

func (s *saver) watch(watcher *fsnotify.Watcher) {
	defer watcher.Close()
	for {
		select {
		case event := <-watcher.Events:
			if !strings.HasPrefix(filepath.Base(event.Name), ".") {
				s.syncSoon()
			}
		case <-watcher.Errors: //nolint:errcheck // whichever it is, events may have been missed
			s.syncSoon()
		case <-s.quit:
			return
		}
	}
}

func (s *saver) run(failed bool) {
	var due, retry <-chan time.Time
	for {
		if failed && retry == nil {
			retry = time.After(retryDelay)
		}
		select {
		case <-s.soon:
			if due == nil {
				due = time.After(saveDelay)
			}
			continue
		case <-s.quit:
			return
		case <-s.now:
		case <-due:
		case <-retry:
		}
		due, retry = nil, nil
		failed = s.sync() != nil
		s.workspace.views.Post(s.workspace.views.Changed)
	}
}

// sync takes in what others have written, and then writes what is waiting.
func (s *saver) sync() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	w := s.workspace
	err := w.lib.locked(func() error {
		entries, err := w.lib.scan(s.files)
		if err != nil {
			return err
		}
		s.files = make(map[string]Entry, len(entries))
		for _, entry := range entries {
			s.files[entry.Path] = entry
		}
		for _, notice := range w.absorb(entries) {
			w.views.Post(func() { w.views.Notice(notice) })
		}
		if err := s.writeWaiting(); err != nil {
			return err
		}
		return w.writeSettings()
	})
	err = errors.Join(err, w.readLogs())
	w.mu.Lock()
	defer w.mu.Unlock()
	w.trouble = err
	return err
}
