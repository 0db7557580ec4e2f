// Package portrait turns a picture file into the small JPEG that a sheet holds.
package portrait

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"slices"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // registers the format
)

const (
	maxPixels = 100_000_000
	side      = 512
	quality   = 85
)

// Prepare turns a PNG, JPEG or WebP picture upright and shrinks it.
func Prepare(data []byte) ([]byte, error) {
	picture, err := decode(data)
	if err != nil {
		return nil, err
	}
	small := imaging.Fit(picture, side, side, imaging.Lanczos)
	// JPEG has no transparency, which would otherwise come out black.
	paper := imaging.New(small.Bounds().Dx(), small.Bounds().Dy(), color.White)
	var out bytes.Buffer
	if err := jpeg.Encode(&out, imaging.Overlay(paper, small, image.Point{}, 1), &jpeg.Options{Quality: quality}); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

// Square returns the picture cut to a square, keeping the top of a tall one,
// where the face usually is.
func Square(data []byte, pixels int) (image.Image, error) {
	picture, err := decode(data)
	if err != nil {
		return nil, err
	}
	return imaging.Fill(picture, pixels, pixels, imaging.Top, imaging.Linear), nil
}

// decode reads a picture, refusing one too large to hold before it is unpacked.
func decode(data []byte) (image.Image, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || !slices.Contains([]string{"png", "jpeg", "webp"}, format) {
		return nil, errors.New("it is not a PNG, JPEG or WebP picture")
	}
	if int64(config.Width)*int64(config.Height) > maxPixels {
		return nil, fmt.Errorf("it is %d × %d, which is more than 100 megapixels", config.Width, config.Height)
	}
	picture, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged: %w", err)
	}
	return picture, nil
}
