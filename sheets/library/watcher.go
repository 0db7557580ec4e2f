package library

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/fsnotify/fsnotify"

	"muster/internal/index"
)

// A watcher hears of changes in the library's folder sooner than the saver's poll would find them.
type watcher struct {
	dir      string
	onChange func()
	notify   func(text string)

	// These are the saver's alone.
	events  *fsnotify.Watcher // nil until it has started
	watched os.FileInfo
	closed  bool

	mu         sync.Mutex
	touched    map[string]bool // sheets' files
	lostTrack  bool
	complained bool
}

func newWatcher(dir string, onChange func(), notify func(string)) *watcher {
	return &watcher{dir: dir, onChange: onChange, notify: notify, touched: map[string]bool{}}
}

// keepWatching starts to watch, and starts again if the folder has been away or is another.
func (w *watcher) keepWatching() {
	folder, err := os.Stat(w.dir)
	if err != nil || w.closed || w.events != nil && len(w.events.WatchList()) > 0 && os.SameFile(folder, w.watched) {
		return
	}
	if err := w.restart(); err != nil && !errors.Is(err, os.ErrPermission) && !errors.Is(err, os.ErrNotExist) { // the banner tells of those
		w.complain(err)
	}
	w.watched = folder
}

func (w *watcher) restart() (err error) {
	if w.events != nil {
		err = w.events.Close()
	}
	events, startErr := fsnotify.NewWatcher()
	w.events = events
	if startErr != nil {
		return errors.Join(err, startErr)
	}
	go w.listen(events)
	return errors.Join(err, events.Add(w.dir))
}

func (w *watcher) listen(events *fsnotify.Watcher) {
	for {
		select {
		case event, open := <-events.Events:
			if !open {
				return
			}
			w.hear(event.Name)
		case err, open := <-events.Errors:
			if !open {
				return
			}
			if !errors.Is(err, fsnotify.ErrEventOverflow) {
				w.complain(err)
			}
			w.hear(w.dir) // events may have been missed
		}
	}
}

func (w *watcher) hear(path string) {
	name := filepath.Base(path)
	if path != w.dir && strings.HasPrefix(name, ".") {
		return
	}
	w.mu.Lock()
	w.lostTrack = w.lostTrack || path == w.dir
	if isSheetFile(name) {
		w.touched[path] = true
	}
	w.mu.Unlock()
	w.onChange()
}

// complain speaks once, since the poll goes on finding changes.
func (w *watcher) complain(err error) {
	w.mu.Lock()
	first := !w.complained
	w.complained = true
	w.mu.Unlock()
	if first {
		w.notify(fmt.Sprintf("The library's folder cannot be watched (%v), so changes made elsewhere take a few seconds to show.", err))
	}
}

// heardOfChange reports whether any sheet's file has changed since it was last asked, other than by the library's own saves.
func (w *watcher) heardOfChange(known *index.Index) bool {
	touched, lostTrack := w.forget()
	for path := range touched {
		if known.Known(path) == nil {
			return true
		}
	}
	return lostTrack
}

// forget returns what has been heard, and starts afresh.
func (w *watcher) forget() (touched map[string]bool, lostTrack bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	touched, lostTrack = w.touched, w.lostTrack
	w.touched, w.lostTrack = map[string]bool{}, false
	return touched, lostTrack
}

func (w *watcher) close() error {
	w.closed = true
	if w.events == nil {
		return nil
	}
	return w.events.Close()
}
