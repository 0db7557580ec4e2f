package portrait_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"testing"

	"muster/internal/check"
	"muster/sheets/portrait"
)

var (
	red  = color.RGBA{R: 255, A: 255}
	blue = color.RGBA{B: 255, A: 255}
)

// redOnBlue is a blue PNG with one red patch.
func redOnBlue(t *testing.T, width, height int, patch image.Rectangle) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Bounds(), image.NewUniform(blue), image.Point{}, draw.Src)
	draw.Draw(picture, patch, image.NewUniform(red), image.Point{}, draw.Src)
	var file bytes.Buffer
	check.OK(t, png.Encode(&file, picture))
	return file.Bytes()
}

// wantCrop checks a crop's size, and that each of its pixels is nearer to red than to blue just where it should be.
func wantCrop(t *testing.T, file []byte, frame portrait.Frame, side int, redPart image.Rectangle) {
	t.Helper()
	data, err := portrait.Crop(file, frame)
	check.OK(t, err)
	picture, err := jpeg.Decode(bytes.NewReader(data))
	check.OK(t, err)
	if size := picture.Bounds().Size(); size != image.Pt(side, side) {
		t.Fatalf("%+v gives %v, want a side of %d", frame, size, side)
	}
	for y := range side {
		for x := range side {
			if r, _, b, _ := picture.At(x, y).RGBA(); (r > b) != image.Pt(x, y).In(redPart) {
				t.Fatalf("%+v gives %v at %d,%d", frame, picture.At(x, y), x, y)
			}
		}
	}
}

func TestACropKeepsJustWhatIsInTheFrame(t *testing.T) {
	file := redOnBlue(t, 300, 200, image.Rect(101, 51, 165, 115))
	wantCrop(t, file, portrait.Frame{Left: 101, Top: 51, Side: 64}, 64, image.Rect(0, 0, 64, 64))
	wantCrop(t, file, portrait.Frame{Left: 85, Top: 19, Side: 128}, 128, image.Rect(16, 32, 80, 96))
	wantCrop(t, file, portrait.Frame{Left: 299, Top: 199, Side: 1}, 1, image.Rectangle{})
}

func TestALargePhotoIsCutBeforeItIsShrunk(t *testing.T) {
	file := redOnBlue(t, 2000, 1200, image.Rect(900, 100, 1412, 612))
	wantCrop(t, file, portrait.Frame{Left: 900, Top: 100, Side: 400}, 400, image.Rect(0, 0, 400, 400))
	wantCrop(t, file, portrait.Frame{Left: 900, Top: 100, Side: 1024}, 512, image.Rect(0, 0, 256, 256))
}

// Upright, each fixture is 20 wide and 40 high, with its top half red.
func TestTheFrameIsOnTheUprightPicture(t *testing.T) {
	for _, name := range []string{"turned.jpg", "turned.png", "turned.webp"} {
		file, err := os.ReadFile(filepath.Join("testdata", name))
		check.OK(t, err)
		wantCrop(t, file, portrait.Frame{Side: 16}, 16, image.Rect(0, 0, 16, 16))
		wantCrop(t, file, portrait.Frame{Top: 24, Side: 16}, 16, image.Rectangle{})
	}
}

func TestAFrameOutsideThePictureIsRefused(t *testing.T) {
	file := redOnBlue(t, 30, 20, image.Rectangle{})
	for _, frame := range []portrait.Frame{
		{Side: 21}, {Left: 11, Side: 20}, {Top: 1, Side: 20}, {Left: -1, Side: 5}, {Top: -1, Side: 5},
		{Left: math.MaxInt, Side: math.MaxInt},
	} {
		_, err := portrait.Crop(file, frame)
		check.Error(t, err, "outside the picture", "30 wide and 20 high")
	}
	_, err := portrait.Crop(file, portrait.Frame{})
	check.Error(t, err, "side must be 1 or more")
}
