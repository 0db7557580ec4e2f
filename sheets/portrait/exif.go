package portrait

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/disintegration/imaging"
)

// upright turns a picture as its file's EXIF says. The imaging package reads
// that only in a JPEG, and only if nothing else comes before it.
func upright(picture image.Image, file []byte, format string) image.Image {
	turns := map[uint16]func(image.Image) *image.NRGBA{
		2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
		5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
	}
	if turn := turns[orientation(bytes.TrimPrefix(exifOf(file, format), exifMark))]; turn != nil {
		return turn(picture)
	}
	return picture
}

var exifMark = []byte("Exif\x00\x00")

// exifOf walks a file's chunks to the one with the EXIF, if there is one.
func exifOf(file []byte, format string) []byte {
	const headRoom = 8
	at := map[string]int{"jpeg": 2, "png": 8, "webp": 12}[format]
	for at > 0 && at+headRoom <= len(file) {
		head := file[at:]
		var start, size, trailer int
		var found bool
		switch format {
		case "jpeg":
			if head[0] != 0xff || head[1] == 0xda { // the picture itself starts
				return nil
			}
			start, size = 4, int(binary.BigEndian.Uint16(head[2:]))-2
			found = head[1] == 0xe1 && bytes.HasPrefix(head[4:], exifMark)
		case "png":
			start, size, trailer = 8, int(binary.BigEndian.Uint32(head)), 4
			found = string(head[4:8]) == "eXIf"
		default:
			start, size = 8, int(binary.LittleEndian.Uint32(head[4:]))
			found = string(head[:4]) == "EXIF"
			trailer = size % 2
		}
		if size < 0 || size > len(head)-start {
			return nil
		}
		if found {
			return head[start : start+size]
		}
		at += start + size + trailer
	}
	return nil
}

// orientation reads the tag from the first directory of TIFF data, or returns 0.
func orientation(tiff []byte) uint16 {
	const tag, entrySize = 0x0112, 12
	if len(tiff) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	start := int64(order.Uint32(tiff[4:]))
	if start+2 > int64(len(tiff)) {
		return 0
	}
	entries := tiff[start+2:]
	for i := range min(int(order.Uint16(tiff[start:])), len(entries)/entrySize) {
		if entry := entries[i*entrySize:]; order.Uint16(entry) == tag {
			return order.Uint16(entry[8:])
		}
	}
	return 0
}
