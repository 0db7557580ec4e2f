package portrait_test

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"testing"

	"muster/internal/check"
	"muster/sheets/portrait"
)

func TestAPictureIsShrunkOntoWhite(t *testing.T) {
	var transparent bytes.Buffer
	check.OK(t, png.Encode(&transparent, image.NewNRGBA(image.Rect(0, 0, 2048, 1024))))
	data, err := portrait.Prepare(transparent.Bytes())
	check.OK(t, err)
	picture, err := jpeg.Decode(bytes.NewReader(data))
	check.OK(t, err)
	if red, _, _, _ := picture.At(9, 9).RGBA(); picture.Bounds().Size() != image.Pt(512, 256) || red < 0xf000 {
		t.Errorf("it is %v, with %v where it was transparent", picture.Bounds().Size(), picture.At(9, 9))
	}
}

func TestWhatIsNoPictureOrTooLargeIsRefused(t *testing.T) {
	_, err := portrait.Prepare([]byte("hello"))
	check.Error(t, err, "not a PNG, JPEG or WebP")

	var small bytes.Buffer
	check.OK(t, jpeg.Encode(&small, image.NewGray(image.Rect(0, 0, 1, 1)), nil))
	// The frame header is made to claim 65,280 pixels each way.
	huge := bytes.Replace(small.Bytes(), []byte("\x08\x00\x01\x00\x01"), []byte("\x08\xff\x00\xff\x00"), 1)
	_, err = portrait.Prepare(huge)
	check.Error(t, err, "100 megapixels")
}
