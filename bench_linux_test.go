package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"muster/internal/bench"
	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

// A screen is a private display whose pixels can be watched.
type screen struct {
	*machine
	b             *testing.B
	muster, empty string
	pixels        []byte
	input         io.Writer // xdotool's commands
}

func newScreen(b *testing.B) *screen {
	s := &screen{machine: newMachine(b.Context(), b), b: b}
	s.muster, s.empty = s.build("."), s.build("./internal/bench/emptywindow")
	s.startDisplay("-fbdir", s.home)
	file, err := os.Open(filepath.Join(s.home, "Xvfb_screen0"))
	check.OK(b, err)
	defer file.Close()
	info, err := file.Stat()
	check.OK(b, err)
	dump, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	check.OK(b, err)
	const colorCountAt, colorSize = 76, 12 // in an XWD header
	s.pixels = dump[binary.BigEndian.Uint32(dump)+colorSize*binary.BigEndian.Uint32(dump[colorCountAt:]):]
	xdotool := s.command("xdotool", "-")
	s.input, err = xdotool.StdinPipe()
	check.OK(b, err)
	check.OK(b, xdotool.Start())
	b.Cleanup(func() { _ = xdotool.Wait() }) // it ends by being cancelled
	return s
}

func (s *screen) look(area image.Rectangle) (pixels []byte) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		pixels = append(pixels, s.pixels[4*(y*1280+area.Min.X):4*(y*1280+area.Max.X)]...)
	}
	return pixels
}

func (s *screen) until(done func() bool) {
	deadline := time.Now().Add(time.Minute)
	for !done() {
		if time.Now().After(deadline) {
			s.b.Fatal("the screen never changed")
		}
		time.Sleep(time.Millisecond)
	}
}

// The library's list is here. It is painted once it has the edges of letters in it.
var listArea = image.Rect(10, 200, 200, 260)

func (s *screen) isBlack() bool { return s.look(listArea)[0] == 0 }

// The open sheet's name is here.
var titleArea = image.Rect(330, 35, 700, 65)

// hasText is not misled by the edge of an empty frame that has only begun to cover the black.
func (s *screen) hasText(area image.Rectangle) bool {
	pixels := s.look(area)
	last := len(pixels) - 4
	return pixels[0] != 0 && pixels[last] != 0 && !bytes.Equal(pixels[4:], pixels[:last])
}

// start runs a program until it is painted, and returns how long that took.
func (s *screen) start(program, library string, painted func() bool) (process *exec.Cmd, took float64) {
	s.until(s.isBlack)
	process = s.command(program)
	process.Env = append(slices.Clip(process.Env), "MUSTER_HOME="+library)
	return process, bench.Time(func() {
		check.OK(s.b, process.Start())
		s.until(painted)
	})
}

func (s *screen) stop(process *exec.Cmd) {
	check.OK(s.b, process.Process.Signal(syscall.SIGTERM))
	check.OK(s.b, process.Wait())
}

func (s *screen) proc(process *exec.Cmd, file string) string {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", process.Process.Pid, file))
	check.OK(s.b, err)
	return string(data)
}

func (s *screen) number(text string) float64 {
	n, err := strconv.ParseFloat(text, 64)
	check.OK(s.b, err)
	return n
}

// peakMemory is the most that has been resident, in MiB.
func (s *screen) peakMemory(process *exec.Cmd) float64 {
	return s.number(regexp.MustCompile(`VmHWM:\s+(\d+)`).FindStringSubmatch(s.proc(process, "status"))[1]) / 1024
}

// idle is the percentage of one core that a process uses.
func (s *screen) idle(process *exec.Cmd) float64 {
	const watched = 10 * time.Second
	ticks := func() float64 { // hundredths of a second
		fields := strings.Fields(s.proc(process, "stat"))
		return s.number(fields[13]) + s.number(fields[14])
	}
	before := ticks()
	time.Sleep(watched)
	return (ticks() - before) / watched.Seconds()
}

// library has a sheet open, as it would after any earlier use.
func (s *screen) library(docs []*sheets.Document, logLines int, open *sheets.Document) string {
	dir := bench.Library(s.b, docs, logLines)
	settings := fmt.Appendf(nil, `{"open_sheet": %q, "theme": "light"}`, open.ID())
	check.OK(s.b, os.WriteFile(filepath.Join(dir, "settings.json"), settings, 0o644))
	return dir
}

// eachProgram starts Muster and then the empty window, and gives each two seconds to become idle.
func (s *screen) eachProgram(library string, awaited image.Rectangle, measure func(index int, process *exec.Cmd, startTime float64)) {
	painted := []func() bool{
		func() bool { return s.hasText(awaited) },
		func() bool { return !s.isBlack() },
	}
	for i, program := range []string{s.muster, s.empty} {
		process, took := s.start(program, library, painted[i])
		time.Sleep(2 * time.Second)
		measure(i, process, took)
		s.stop(process)
	}
}

func BenchmarkRealWindow(b *testing.B) {
	s, games := newScreen(b), sheetstest.Games(b)
	docs := bench.Characters(b, games, 1000)
	library := s.library(docs, 0, docs[0])
	s.eachProgram(library, listArea, func(int, *exec.Cmd, float64) { time.Sleep(3 * time.Second) }) // fills the caches

	s.compareStarts("start", library, listArea)
	s.compareStarts("start-to-sheet", library, titleArea)
	b.Run("idle", func(b *testing.B) {
		var loads [2][]float64
		for b.Loop() {
			s.eachProgram(library, listArea, func(i int, process *exec.Cmd, _ float64) { loads[i] = append(loads[i], s.idle(process)) })
		}
		bench.Report(b, "%CPU", loads[0], loads[1])
	})

	long, fight := bench.WithRows(b, docs[0], 100), bench.Fight(b, games[0], 50)
	tiles, turn := image.Rect(620, 150, 980, 180), image.Rect(240, 80, 600, 105)
	const focusTile = "mousemove 282 161 click 1 sleep 0.3 key 1"
	const openFirst, openSecond = "mousemove 100 150 click 1", "mousemove 100 195 click 1"
	s.repaint("repaint-keystroke", s.library([]*sheets.Document{long}, 0, long), focusTile, tiles, "key 6", "key BackSpace")
	s.repaint("repaint-open", s.library(docs[:2], 0, docs[0]), openFirst, titleArea, openSecond, openFirst)
	s.repaint("repaint-next-turn", s.library(fight, 10_000, fight[0]), "mousemove 915 97", turn, "click 1")
}

// repaint times each input in turn, from sending it to a change of pixels in the area.
func (s *screen) repaint(name, library, prepare string, area image.Rectangle, inputs ...string) {
	s.b.Run(name, func(b *testing.B) {
		send := func(command string) {
			_, err := fmt.Fprintln(s.input, command)
			check.OK(b, err)
		}
		process, _ := s.start(s.muster, library, func() bool { return !s.isBlack() })
		defer s.stop(process)
		time.Sleep(2 * time.Second)
		send(prepare)
		var times []float64
		for b.Loop() {
			time.Sleep(700 * time.Millisecond)
			before := s.look(area)
			times = append(times, bench.Time(func() {
				send(strings.Replace(inputs[len(times)%len(inputs)], "key ", "key --delay 0 ", 1))
				s.until(func() bool { return !bytes.Equal(s.look(area), before) })
			}))
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(bench.Median(times), "ms")
	})
}

func (s *screen) compareStarts(name, library string, awaited image.Rectangle) {
	s.b.Run(name, func(b *testing.B) {
		var times, memory [2][]float64
		for b.Loop() {
			s.eachProgram(library, awaited, func(i int, process *exec.Cmd, took float64) {
				times[i], memory[i] = append(times[i], took), append(memory[i], s.peakMemory(process))
			})
		}
		bench.Report(b, "ms", times[0], times[1])
		bench.Report(b, "MiB", memory[0], memory[1])
	})
}

// Each command is a real process, with the index that an earlier one has left.
func BenchmarkCommandsInALargeLibrary(b *testing.B) {
	m := newMachine(b.Context(), b)
	muster, docs := m.build("."), bench.Characters(b, sheetstest.Games(b), 3000)
	docs[0] = docs[0].Duplicate("Kim")
	large, small := bench.UsedLibrary(b, docs), bench.UsedLibrary(b, docs[:30])
	for name, args := range map[string][]string{
		"show": {"show", "Kim"},
		"save": {"do", "Kim", "add_effect", "name=Rain", "key=st", "amount=%d"},
	} {
		command := func(library string) func() {
			count := 0
			return func() {
				count++
				line := append([]string{"MUSTER_HOME=" + library, muster}, args...)
				line[len(line)-1] = strings.Replace(line[len(line)-1], "%d", strconv.Itoa(count), 1)
				m.run("env", line...)
			}
		}
		b.Run(name, func(b *testing.B) {
			inLarge, inSmall := command(large), command(small)
			inLarge()
			inSmall()
			bench.Compare(b, inLarge, inSmall)
		})
	}
}
