package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"muster/export"
	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/games"
	"muster/sheets/library"
	"muster/sheets/session"
	"muster/ui/cli"
)

// These tests need real processes, so the test binary runs itself in a role.
const roleVariable = "MUSTER_TEST_ROLE"

func TestMain(m *testing.M) {
	switch os.Getenv(roleVariable) {
	case "":
		os.Exit(m.Run())
	case "full disk":
		must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 300, Max: 300}))
	case "not the owner":
		giveUpRoot()
	case "shut out":
		giveUpRoot()
		shutOut()
		return
	case "commands without end":
		for status := 0; status == 0; {
			program := cli.Program{
				Games:      allGames(),
				LibraryDir: library.DefaultDir(),
				Stdout:     io.Discard,
				Stderr:     os.Stderr,
				Now:        time.Now,
			}
			status = program.Run(os.Args[1:])
			fmt.Println("saved")
		}
		os.Exit(1)
	case "window without end":
		playInAWorkspace(os.Args[1])
	case "commands that acknowledge":
		acknowledgeCommands(os.Args[1])
	case "window that acknowledges":
		acknowledgeInAWorkspace(os.Args[1])
	case "panic":
		_, err := openLibrary(library.DefaultDir()).LogCrashes()
		must(err)
		go panic("out of cheese")
		select {}
	}
	main()
}

// giveUpRoot is needed since root can write in any folder.
func giveUpRoot() {
	if os.Geteuid() == 0 {
		must(syscall.Setuid(65534))
	}
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func allGames() sheets.Games {
	all, err := games.All()
	must(err)
	return all
}

func openLibrary(dir string) *library.Library {
	lib, err := library.Open(dir, allGames(), time.Now)
	must(err)
	return lib
}

const woundEveryone = "act who=all action=damage amount=1"

// playInAWorkspace saves as the window does.
func playInAWorkspace(id string) {
	workspace := openLibrary(library.DefaultDir()).OpenWorkspace(library.Views{Post: func(func()) {}, Changed: func() {}})
	for {
		table, err := session.Open(workspace.Get(id).Doc, library.ShelfOf(workspace.Get))
		must(err)
		event, err := table.Do(sheetstest.Request(woundEveryone))
		must(err)
		must(workspace.Commit(library.Played(event)))
		must(workspace.Flush())
		fmt.Println("saved")
	}
}

// A home is a library that processes share.
type home struct {
	t   *testing.T
	dir string
}

// newHome gives the test and its processes a cache of their own.
func newHome(t *testing.T) home {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	return home{t, t.TempDir()}
}

func (h home) process(role, line string) *exec.Cmd {
	command := exec.Command(os.Args[0], strings.Fields(line)...)
	command.Env = append(os.Environ(), roleVariable+"="+role, "MUSTER_HOME="+h.dir, "DISPLAY=")
	return command
}

func (h home) run(line string) home {
	if out, err := h.process("command", line).CombinedOutput(); err != nil {
		h.t.Errorf("muster %s: %v\n%s", line, err, out)
	}
	return h
}

func (h home) find(ref string) library.Entry {
	entry, err := openLibrary(h.dir).Find(ref)
	check.OK(h.t, err)
	return entry
}

func TestTwentyCommandsAtOnceTakeTwentyPoints(t *testing.T) {
	h, outside := newHome(t), filepath.Join(t.TempDir(), "far.muster")
	h.run("new recon --set name=Kim --set st=80 --set mo=49").run("new recon --set st=80 --set mo=49 -o " + outside)
	for _, ref := range []string{"Kim", outside} {
		var all sync.WaitGroup
		for range 20 {
			all.Go(func() { h.run("do " + ref + " damage amount=1") })
		}
		all.Wait()
		if h.find(ref).Doc.Values().Get("st_now").Int() != 60 {
			t.Errorf("%s is at Strength %d, want 60", ref, h.find(ref).Doc.Values().Get("st_now").Int())
		}
	}
}

// Each step wounds two sheets and a foe inside the session, so all three must always agree.
func TestAKillLeavesEveryFileAndEveryStepWhole(t *testing.T) {
	const kills, health = 200, 1_000_000
	h := newHome(t)
	for _, name := range []string{"A", "B"} {
		h.run(fmt.Sprintf("new mwwg --set name=%s --set health=%d", name, health))
	}
	h.run("new session --set rules=mwwg --set name=S").run("do S add file=A").run("do S add file=B").run("do S add file=A side=foes")
	roles := [][2]string{{"commands without end", "do S " + woundEveryone}, {"window without end", h.find("S").Doc.ID()}}
	moments, taken, midStep := rand.New(rand.NewPCG(19, 67)), 0, 0
	i := 0
	for ; i < kills || midStep == 0 && i < 10*kills; i++ {
		h.killAfterASave(h.process(roles[i%2][0], roles[i%2][1]), moments)
		if _, err := os.Stat(filepath.Join(h.dir, ".journal")); err == nil {
			midStep++
		}
		h.checkEveryFileIsWhole()
		table, err := openLibrary(h.dir).Session(h.find("S").Doc)
		check.OK(t, err)
		lost := func(member int) int { return health - table.Members()[member].Sheet.Values().Get("health_now").Int() }
		if lost(0) != lost(1) || lost(0) != lost(2) || lost(0) < taken+2 {
			t.Fatalf("after kill %d they have lost %d, %d and %d, and had lost %d before two more saves",
				i+1, lost(0), lost(1), lost(2), taken)
		}
		taken = lost(0)
		h.checkEveryLogHas(taken, "A", "B", "S")
	}
	t.Logf("%d kills of %d came between a step's files", midStep, i)
	if midStep == 0 {
		t.Error("no kill came in the middle of a step, so nothing was shown")
	}
}

func (h home) checkEveryLogHas(steps int, names ...string) {
	for _, name := range names {
		log, err := library.ReadLog(h.find(name).Path)
		check.OK(h.t, err)
		log = slices.DeleteFunc(log, func(entry library.LogEntry) bool { return !entry.Matches("damage") })
		if len(log) != steps {
			h.t.Fatalf("%d steps were made, and the log of %s has %d", steps, name, len(log))
		}
	}
}

// killAfterASave times a step, and kills the process at a random point of the next.
func (h home) killAfterASave(process *exec.Cmd, moments *rand.Rand) {
	process.Stderr = os.Stderr
	out, err := process.StdoutPipe()
	check.OK(h.t, err)
	check.OK(h.t, process.Start())
	saves := bufio.NewScanner(out)
	saves.Scan()
	start := time.Now()
	if !saves.Scan() {
		h.t.Fatal("the process ended by itself")
	}
	time.Sleep(time.Duration(moments.Int64N(int64(time.Since(start)) + 1)))
	check.OK(h.t, process.Process.Kill())
	check.Error(h.t, process.Wait(), "killed")
}

// checkEveryFileIsWhole reads the files as the kill left them, before anything is recovered.
func (h home) checkEveryFileIsWhole() {
	paths, err := filepath.Glob(filepath.Join(h.dir, "*.muster"))
	check.OK(h.t, err)
	docs, err := export.ReadSheets(allGames(), paths...)
	check.OK(h.t, err)
	if len(docs) != 3 {
		h.t.Fatalf("the library has %q", paths)
	}
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	for role, cause := range map[string]string{"full disk": "too large", "not the owner": "permission denied"} {
		h := newHome(t).run("new recon --set name=Kim --set st=80 --set mo=49")
		path := h.find("Kim").Path
		before, err := os.ReadFile(path)
		check.OK(t, err)
		if role == "not the owner" {
			check.OK(t, errors.Join(os.Chmod(filepath.Dir(h.dir), 0o755), os.Chmod(h.dir, 0o555)))
		}
		out, err := h.process(role, "do Kim damage amount=1").CombinedOutput()
		check.OK(t, os.Chmod(h.dir, 0o755))
		check.Error(t, err, "exit status 1")
		check.Text(t, string(out), path, "cannot be written", cause)
		after, err := os.ReadFile(path)
		if left, _ := filepath.Glob(filepath.Join(h.dir, ".muster-*")); err != nil || string(after) != string(before) || len(left) > 0 {
			t.Errorf("with %s, the file has changed or %q is left (%v)", role, left, err)
		}
	}
}

// notTheOwner runs a command as someone who may write in the library, but is not root.
func (h home) notTheOwner(line string) (output string, err error) {
	check.OK(h.t, errors.Join(os.Chmod(filepath.Dir(h.dir), 0o755), os.Chmod(h.dir, 0o777)))
	out, err := h.process("not the owner", line).CombinedOutput()
	return string(out), err
}

func TestABackupNamesTheSheetThatCannotBeRead(t *testing.T) {
	h := newHome(t).run("new recon --set name=Kim")
	path := h.find("Kim").Path
	check.OK(t, os.Chmod(path, 0))
	out, err := h.notTheOwner("backup " + filepath.Join(h.dir, "all.zip"))
	check.Error(t, err, "exit status 1")
	check.Text(t, out, "muster: "+path+" cannot be read: permission denied")
}

// shutOut is a window whose folder is closed to it for a while.
func shutOut() {
	lib := openLibrary(library.DefaultDir())
	workspace := lib.OpenWorkspace(library.Views{Post: func(func()) {}, Changed: func() {}})
	must(os.Chmod(lib.Dir(), 0))
	must(workspace.Commit(library.Add("New", allGames()[0].BlankAs("kim", "Kim"))))
	fmt.Println(workspace.Flush())
	must(os.Chmod(lib.Dir(), 0o755))
	must(workspace.Close())
}

func TestAWindowThatIsShutOutOfItsFolderSaysSoAndSavesLater(t *testing.T) {
	h := newHome(t)
	check.OK(t, errors.Join(os.Chmod(filepath.Dir(h.dir), 0o755), os.Chmod(h.dir, 0o777)))
	h.dir = filepath.Join(h.dir, "library")
	out, err := h.process("shut out", "").CombinedOutput()
	check.OK(t, err)
	check.Text(t, string(out), h.dir+" cannot be written: permission denied")
	h.find("Kim")
}

func TestAPanicOnAnyGoroutineLeavesACrashLog(t *testing.T) {
	h := newHome(t)
	check.Error(t, h.process("panic", "").Run(), "exit status")
	log, err := os.ReadFile(library.CrashLog(h.dir))
	check.OK(t, err)
	check.Text(t, string(log), "out of cheese", "goroutine")
}
