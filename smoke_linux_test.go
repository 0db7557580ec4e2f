package main

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"muster/internal/check"
)

// A machine runs programs with an empty home and no display.
type machine struct {
	t    testing.TB
	ctx  context.Context
	home string
	env  []string
}

func newMachine(ctx context.Context, t testing.TB) *machine {
	home := t.TempDir()
	return &machine{t, ctx, home, []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "LANG=C.UTF-8", "FYNE_SCALE=1",
		"LIBGL_ALWAYS_SOFTWARE=1", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory", "DBUS_SESSION_BUS_ADDRESS=disabled:",
	}}
}

// build returns the path of a program, built outside the checkout.
func (m *machine) build(source string) string {
	program := filepath.Join(m.t.TempDir(), "program")
	if out, err := exec.Command("go", "build", "-o", program, source).CombinedOutput(); err != nil {
		m.t.Fatalf("%v\n%s", err, out)
	}
	return program
}

func (m *machine) command(program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(m.ctx, program, args...)
	command.Env, command.Dir = m.env, m.home
	return command
}

func (m *machine) run(program string, args ...string) string {
	m.t.Helper()
	out, err := m.command(program, args...).CombinedOutput()
	if err != nil {
		m.t.Fatalf("%s %q: %v\n%s", program, args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func (m *machine) startDisplay(options ...string) {
	server := m.command("Xvfb", append(options, "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset")...)
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) } // so that it removes its socket
	out, err := server.StdoutPipe()
	check.OK(m.t, err)
	check.OK(m.t, server.Start())
	m.t.Cleanup(func() { _ = server.Wait() }) // it ends by being cancelled
	number, err := bufio.NewReader(out).ReadString('\n')
	check.OK(m.t, err)
	m.env = append(m.env, "DISPLAY=:"+strings.TrimSpace(number))
}

// pressUntil presses keys until done, since a window may be mapped before it listens.
func (m *machine) pressUntil(done func() bool, keys ...string) {
	for !done() {
		m.run("xdotool", append([]string{"key", "--delay", "80"}, keys...)...)
		time.Sleep(time.Second)
	}
}

func TestTheRealBinary(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 8*time.Minute)
	defer cancel()
	m := newMachine(ctx, t)
	home, muster := m.home, m.build(".")
	sheet := filepath.Join(home, "kim.muster")

	for _, locale := range []string{"C.UTF-8", "C", "pl_PL.UTF-8"} {
		if out := m.run("env", "LANG="+locale, muster, "roll", "d6", "--dice", "4"); out != "d6: [4] = 4" {
			t.Errorf("in the locale %s, a command printed %q", locale, out)
		}
	}
	headless := m.command(muster)
	out, _ := headless.CombinedOutput()
	if headless.ProcessState.ExitCode() != 1 || !strings.HasPrefix(string(out), "muster: there is no display") {
		t.Errorf("with no display: %v\n%s", headless.ProcessState, out)
	}

	m.run(muster, "new", "recon", "--set", "name=Kim", "--set", "st=80", "--set", "mo=49", "-o", sheet)
	m.startDisplay()
	app := m.command(muster, sheet)
	var log strings.Builder
	app.Stdout, app.Stderr = &log, &log
	check.OK(t, app.Start())
	window := m.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Kim .* Muster$")
	m.run("xdotool", "windowfocus", "--sync", window)

	m.pressUntil(func() bool { return strings.Contains(m.run(muster, "list"), "Kim (copy)") }, "ctrl+d")

	// A file that is opened meanwhile goes to this window, and its program ends.
	m.run(muster, "new", "recon", "--set", "name=Lee", "-o", filepath.Join(home, "lee.muster"))
	for _, name := range []string{"Lee", "Kim"} {
		m.run(muster, filepath.Join(home, strings.ToLower(name)+".muster"))
		if shown := m.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^"+name+" [^(]* Muster$"); shown != window {
			t.Fatalf("%s opened in window %s, and not in %s", name, shown, window)
		}
	}
	m.run("xdotool",
		"mousemove", "--window", window, "282", "161", "sleep", "0.5",
		"click", "1", "sleep", "0.5",
		"key", "--delay", "80", "9", "1", "ctrl+q",
	)
	if err := app.Wait(); err != nil || strings.Contains(log.String(), "Fyne error") {
		t.Fatalf("the window ended with %v\n%s", err, &log)
	}
	roster := filepath.Join(home, "roster.csv")
	files, err := filepath.Glob(filepath.Join(home, ".local/share/muster/*.muster"))
	check.OK(t, err)
	m.run(muster, append([]string{"export", "-o", roster}, files...)...)
	saved, err := os.ReadFile(roster)
	check.OK(t, err)
	check.Text(t, string(saved), ",91,,,49,35,70,", ",80,,,49,32,64,")
}
