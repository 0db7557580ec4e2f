package portrait

import (
	"fmt"
	"image"

	"github.com/disintegration/imaging"
)

// A Frame is a square of an upright picture, in pixels from its top left corner.
type Frame struct{ Left, Top, Side int }

// Crop is Prepare for the part of a picture that is in the frame. It cuts before it shrinks, so no detail is wasted.
func Crop(data []byte, frame Frame) ([]byte, error) {
	picture, err := Unpack(data)
	if err != nil {
		return nil, err
	}
	bounds := picture.Bounds()
	if err := frame.check(bounds.Size()); err != nil {
		return nil, err
	}
	square := image.Rect(0, 0, frame.Side, frame.Side).Add(image.Pt(frame.Left, frame.Top)).Add(bounds.Min)
	return encode(shrink(imaging.Crop(picture, square)))
}

func (f Frame) check(size image.Point) error {
	switch {
	case f.Side < 1:
		return fmt.Errorf("the square's side must be 1 or more, not %d", f.Side)
	case f.Left < 0 || f.Top < 0 || f.Side > size.X-f.Left || f.Side > size.Y-f.Top:
		return fmt.Errorf("a square of side %d at %d,%d goes outside the picture, which is %d wide and %d high",
			f.Side, f.Left, f.Top, size.X, size.Y)
	}
	return nil
}
