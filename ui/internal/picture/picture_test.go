package picture

import (
	"image"
	"image/draw"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"muster/sheets/portrait"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// A rig is an open cropper on a white picture. One of 360 by 256 is shown at twice its size, and a key moves its frame by 4.
type rig struct {
	*cropper
	t       *testing.T
	canvas  fyne.Canvas
	cropped []portrait.Frame
}

func open(t *testing.T, width, height int) *rig {
	test.NewTempApp(t).Settings().SetTheme(theme.Theme{})
	window := test.NewTempWindow(t, widgets.Gap())
	window.Resize(fyne.NewSize(1000, 800))
	white := image.NewGray(image.Rect(0, 0, width, height))
	draw.Draw(white, white.Bounds(), image.White, image.Point{}, draw.Src)
	r := &rig{t: t, canvas: window.Canvas()}
	stage := widgets.NewStage(r.canvas, func(work func()) { work() })
	AskToCrop(stage, white, func(frame portrait.Frame) { r.cropped = append(r.cropped, frame) })
	r.cropper = r.canvas.Focused().(*cropper)
	return r
}

func (r *rig) presses(keys ...fyne.KeyName) *rig {
	for _, key := range keys {
		r.TypedKey(&fyne.KeyEvent{Name: key})
	}
	return r
}

func (r *rig) types(text string) *rig {
	test.Type(r.cropper, text)
	return r
}

// drags goes through pixels of the picture.
func (r *rig) drags(path ...image.Point) *rig {
	for i := 1; i < len(path); i++ {
		from, to := r.onScreen(path[i-1]), r.onScreen(path[i])
		r.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
	}
	r.DragEnd()
	return r
}

func (r *rig) frames(left, top, side int) *rig {
	r.t.Helper()
	if want := (portrait.Frame{Left: left, Top: top, Side: side}); r.selection.Frame != want {
		r.t.Fatalf("the frame is %+v, want %+v", r.selection.Frame, want)
	}
	return r
}

func (r *rig) closedWith(want ...portrait.Frame) {
	r.t.Helper()
	if r.stage.Busy() || !slices.Equal(r.cropped, want) {
		r.t.Errorf("open: %t; cropped to %+v, want %+v", r.stage.Busy(), r.cropped, want)
	}
}

func TestTheKeyboardAloneCrops(t *testing.T) {
	r := open(t, 360, 256).frames(52, 0, 256)
	r.presses(fyne.KeyUp, fyne.KeyDown).types("+").frames(52, 0, 256)
	r.types("--−").frames(64, 12, 232)
	r.presses(fyne.KeyLeft, fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp).frames(60, 8, 232)
	r.types("+").presses(fyne.KeyReturn).closedWith(portrait.Frame{Left: 56, Top: 4, Side: 240})
}

func TestEscapeOrAFrameAroundEverythingCropsNothing(t *testing.T) {
	open(t, 360, 256).types("-").presses(fyne.KeyEscape).closedWith()
	open(t, 256, 256).presses(fyne.KeyReturn).closedWith()
}

func TestAnEnterThatIsStillHeldDoesNotCrop(t *testing.T) {
	r := open(t, 360, 256)
	r.KeyDown(&fyne.KeyEvent{Name: fyne.KeyReturn})
	r.stage.Focus(r.cropper)
	r.presses(fyne.KeyReturn).presses(fyne.KeyEscape).closedWith()
}

func TestADragMovesTheFrameAsFarAsTheEdge(t *testing.T) {
	r := open(t, 360, 256)
	r.drags(image.Pt(180, 100), image.Pt(900, 300)).frames(104, 0, 256)
	r.drags(image.Pt(180, 100), image.Pt(900, 100), image.Pt(170, 100)).frames(94, 0, 256)
}

func TestACornerResizesAndTheOppositeOneHoldsStill(t *testing.T) {
	r := open(t, 360, 256)
	r.drags(image.Pt(308, 256), image.Pt(252, 200)).frames(52, 0, 200)
	r.drags(image.Pt(52, 0), image.Pt(152, 100)).frames(152, 100, 100)
	r.drags(image.Pt(252, 100), image.Pt(272, 80)).frames(152, 80, 120)
	r.drags(image.Pt(152, 200), image.Pt(-500, 900)).frames(96, 80, 176)
	r.drags(image.Pt(96, 80), image.Pt(900, 900)).frames(240, 224, 32)
}

func TestTheWheelResizesAboutTheMiddle(t *testing.T) {
	r := open(t, 360, 256)
	r.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -25)})
	r.frames(56, 4, 248)
	r.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, 25)})
	r.frames(52, 0, 256)
}

func TestATinyPictureKeepsItsFrameInside(t *testing.T) {
	open(t, 3, 9).types("-+").presses(fyne.KeyDown, fyne.KeyRight).frames(0, 1, 3).drags(image.Pt(3, 4), image.Pt(9, 9)).frames(0, 1, 3)
}

func TestWhatIsOutsideTheFrameIsDimmed(t *testing.T) {
	r := open(t, 360, 256).types("----------").frames(92, 40, 176)
	screen, origin := r.canvas.Capture(), fyne.CurrentApp().Driver().AbsolutePositionForObject(r.cropper)
	isDimmed := map[image.Point]bool{{180, 128}: false, {180, 20}: true, {180, 236}: true, {40, 128}: true, {320, 128}: true}
	for pixel, dimmed := range isDimmed {
		at := origin.Add(r.onScreen(pixel))
		if gray, _, _, _ := screen.At(int(at.X), int(at.Y)).RGBA(); (gray < 0x8000) != dimmed {
			t.Errorf("%v has a brightness of %#x", pixel, gray)
		}
	}
}
