package main

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/session"
	"muster/ui/cli"
)

// In this test a command and a window change one library until they are killed, while a sync tool
// meddles with it. Each change puts a token of its own in a sheet. The seed decides what each of
// them does and when the kills come; how they interleave is up to the machine.

var (
	chaosKills = flag.Int("kills", 120, "how many processes TestNothingAcknowledgedIsLost kills")
	chaosSeed  = flag.Uint64("seed", 1967, "its seed")
)

var soldiers = []string{"Ann", "Bob"}

// A tokens makes changes, and prints each token once its change has been acknowledged.
type tokens struct {
	*rand.Rand
	prefix string
	made   int
}

func newTokens(seed string) *tokens {
	number, err := strconv.ParseUint(seed, 10, 64)
	must(err)
	return &tokens{Rand: rand.New(rand.NewPCG(number, 0)), prefix: seed}
}

func (t *tokens) next() (name, token string) {
	t.made++
	return soldiers[t.IntN(len(soldiers))], fmt.Sprintf("t%s.%dt", t.prefix, t.made)
}

// addRow is a change that combines with any other.
func addRow(token string) string { return "add_effect key=st amount=1 name=" + token }

// addNote is a change that conflicts with any other of its kind.
func addNote(doc *sheets.Document, token string) (library.Step, error) {
	return library.Edit(doc, sheets.Edit{Key: "notes", Text: doc.Values().Get("notes").Value.Text + " " + token})
}

func acknowledgeCommands(seed string) {
	changes, program := newTokens(seed), cli.Program{Games: allGames(), LibraryDir: library.DefaultDir(), Now: time.Now}
	program.Stdout, program.Stderr = io.Discard, io.Discard
	fmt.Println("ready")
	for {
		name, token := changes.next()
		acknowledged := false
		switch changes.IntN(3) {
		case 0:
			acknowledged = program.Run(strings.Fields("do "+name+" "+addRow(token))) == 0
		case 1:
			acknowledged = program.Run(strings.Fields("do Table act who="+name+" action="+addRow(token))) == 0
		default:
			note := func(doc *sheets.Document) (library.Step, error) { return addNote(doc, token) }
			acknowledged = openLibrary(library.DefaultDir()).Update(name, note) == nil
		}
		if acknowledged {
			fmt.Println(name, token)
		}
	}
}

func acknowledgeInAWorkspace(seed string) {
	changes := newTokens(seed)
	workspace := openLibrary(library.DefaultDir()).OpenWorkspace(library.Views{Post: func(func()) {}, Changed: func() {}})
	fmt.Println("ready")
	var waiting strings.Builder
	for {
		name, token := changes.next()
		if doc := workspace.Get(name).Doc; doc != nil {
			step, _, err := library.Act(doc, sheetstest.Request(addRow(token)))
			if changes.IntN(2) == 0 {
				step, err = addNote(doc, token)
			}
			must(err)
			if workspace.Commit(step) == nil {
				fmt.Fprintln(&waiting, name, token)
			}
		}
		if changes.IntN(2) == 0 && workspace.Flush() == nil {
			fmt.Print(waiting.String())
			waiting.Reset()
		}
	}
}

// A chaos is one library, and all that has been acknowledged in it.
type chaos struct {
	home
	*rand.Rand
	lib          *library.Library
	acknowledged map[string][]string // tokens, by sheet
	earlier      map[string][][]byte // what each sheet's file has held
	counts       map[string]int
	meddlings    []string // what the sync tool has done, for when something is lost
}

func newChaos(t *testing.T, random *rand.Rand) *chaos {
	c := &chaos{
		home:         home{t, t.TempDir()},
		Rand:         random,
		acknowledged: map[string][]string{},
		earlier:      map[string][][]byte{},
		counts:       map[string]int{},
	}
	c.lib = openLibrary(c.dir)
	table, err := session.New(session.Kind(c.lib.Games()), sheetstest.Edits("rules=recon name=Table")...)
	check.OK(t, err)
	docs := []*sheets.Document{table}
	for _, name := range soldiers {
		doc, err := sheetstest.Game(t, "recon").BlankAs(name, name).Set(sheetstest.Edits("st=80 mo=49")...)
		check.OK(t, err)
		docs = append(docs, doc)
	}
	_, err = c.lib.Import(docs, library.Refuse)
	check.OK(t, err)
	c.run("do Table add file=Ann").run("do Table add file=Bob")
	return c
}

func TestNothingAcknowledgedIsLost(t *testing.T) {
	const killsInALibrary = 40 // after which the sheets are long, and the copies many
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	var mu sync.Mutex
	counts := map[string]int{}
	t.Run("library", func(t *testing.T) {
		for killed := 0; killed < *chaosKills; killed += killsInALibrary {
			number := uint64(killed / killsInALibrary)
			t.Run(strconv.FormatUint(number, 10), func(t *testing.T) {
				t.Parallel()
				c := newChaos(t, rand.New(rand.NewPCG(*chaosSeed, number)))
				c.play(min(killsInALibrary, *chaosKills-killed))
				mu.Lock()
				defer mu.Unlock()
				for what, count := range c.counts {
					counts[what] += count
				}
			})
		}
	})
	t.Log(counts)
	if counts["acknowledged"] == 0 || counts["merged"] == 0 {
		t.Error("nothing was acknowledged, or no copy was ever offered, so nothing was shown")
	}
}

func (c *chaos) play(kills int) {
	for c.counts["kills"] < kills {
		c.playUntilKilled()
		c.deliverByName()
		c.checkNothingIsLost()
		c.mergeWhatAsksNothing()
	}
	c.checkNothingIsLost()
}

// playUntilKilled runs both programs, and has the sync tool act until it kills them.
func (c *chaos) playUntilKilled() {
	var kills []func()
	var started []func()
	for _, role := range []string{"commands that acknowledge", "window that acknowledges"} {
		process := c.process(role, strconv.FormatUint(c.Uint64(), 10))
		process.Stderr = os.Stderr
		out, err := process.StdoutPipe()
		check.OK(c.t, err)
		check.OK(c.t, process.Start())
		started = append(started, func() {
			_, err := io.ReadFull(out, make([]byte, len("ready\n")))
			check.OK(c.t, err)
		})
		kills = append(kills, func() {
			check.OK(c.t, process.Process.Kill())
			lines, err := io.ReadAll(out)
			check.OK(c.t, err)
			check.Error(c.t, process.Wait(), "killed")
			c.noteAcknowledged(lines)
			c.counts["kills"]++
		})
	}
	for _, wait := range started {
		wait()
	}
	c.Shuffle(len(kills), func(i, j int) { kills[i], kills[j] = kills[j], kills[i] })
	for _, kill := range kills {
		for range c.IntN(3) {
			c.pause()
			c.meddle()
		}
		c.pause()
		kill()
	}
	if _, err := os.Stat(filepath.Join(c.dir, ".journal")); err == nil {
		c.counts["steps cut short"]++
	}
}

func (c *chaos) pause() { time.Sleep(time.Duration(c.Int64N(int64(25 * time.Millisecond)))) }

func (c *chaos) noteAcknowledged(lines []byte) {
	for line := range bytes.Lines(lines) {
		name, token, _ := strings.Cut(strings.TrimSpace(string(line)), " ")
		c.acknowledged[name] = append(c.acknowledged[name], token)
		c.counts["acknowledged"]++
	}
}

func (c *chaos) checkNothingIsLost() {
	_, aside, err := openLibrary(c.dir).List()
	check.OK(c.t, err)
	for _, name := range soldiers {
		kept := c.read(c.find(name).Path)
		for _, entry := range aside {
			if entry.Copy == nil {
				c.t.Fatal(entry.Err)
			}
			if entry.Copy.ID == name {
				kept = append(kept, c.read(entry.Path)...)
			}
		}
		for _, token := range c.acknowledged[name] {
			if !bytes.Contains(kept, []byte(token)) {
				c.failAndKeepLibrary(fmt.Sprintf("the change %s to %s is neither in the sheet nor in a copy on offer", token, name))
			}
		}
	}
}

// failAndKeepLibrary leaves the evidence, since the same seed will not interleave the same way again.
func (c *chaos) failAndKeepLibrary(why string) {
	kept, err := os.MkdirTemp("", "muster-lost-") //nolint:usetesting // it is to outlast the test
	check.OK(c.t, err)
	check.OK(c.t, os.CopyFS(kept, os.DirFS(c.dir)))
	c.t.Fatalf("%s. The library is kept in %s. Before that:\n%s", why, kept, strings.Join(c.meddlings, "\n"))
}

// record counts something that the sync tool or the user does to a file.
func (c *chaos) record(what, path string) {
	c.counts[what]++
	c.meddlings = append(c.meddlings, fmt.Sprint(time.Now().UTC().Format("15:04:05.000"), " ", what, ": ", filepath.Base(path)))
}

// mergeWhatAsksNothing does as a user would with the copies, but leaves any that has a conflict.
func (c *chaos) mergeWhatAsksNothing() {
	_, aside, err := c.lib.List()
	check.OK(c.t, err)
	for _, entry := range aside {
		other, err := c.lib.Find(entry.Path)
		if c.IntN(2) == 0 || err != nil { // it has gone with another that was the same
			continue
		}
		if _, err := c.lib.Merge([]*sheets.Document{other.Doc}, sheets.Both); err == nil {
			c.record("merged", entry.Path)
		}
	}
}

func (c *chaos) read(path string) []byte {
	data, err := os.ReadFile(path)
	check.OK(c.t, err)
	return data
}
