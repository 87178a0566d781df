package gpurun

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"codeberg.org/sbinet/npyio/npy"
)

const (
	// npyPreamble is the magic string, the version and, in version 1, the header's length.
	npyPreamble = 10
	// npyAlignment is what NumPy pads a header to.
	npyAlignment = 64
)

var errNPYHeader = errors.New("damaged NumPy header; expected a line with 'descr', 'fortran_order' and 'shape'")

func readNPYFile(path string) (array, error) {
	file, err := os.Open(path)
	if err != nil {
		return array{}, err
	}
	defer file.Close() //nolint:errcheck // It was only read.
	a, err := readNPY(bufio.NewReader(file))
	if err != nil {
		return array{}, fmt.Errorf("%s: %w", path, err)
	}
	return a, nil
}

// readNPY takes the header from the library, and the data as bytes: the
// library would allocate whatever the header claims, and lacks bfloat16.
func readNPY(r *bufio.Reader) (array, error) {
	header, err := readNPYHeader(r)
	if err != nil {
		return array{}, err
	}
	descr := strings.Trim(header.Descr.Type, `'"`)
	dtype := strings.TrimLeft(descr, "<>|=")
	i := slices.IndexFunc(elements, func(e *element) bool { return e.dtype == dtype })
	if i < 0 {
		return array{}, fmt.Errorf("the dtype is %s; expected bool, an integer, or a float of 2, 4 or 8 bytes", quote(descr))
	}
	a := array{element: elements[i], shape: header.Descr.Shape}
	size, err := a.size()
	if err != nil {
		return array{}, err
	}
	switch a.data, err = io.ReadAll(io.LimitReader(r, int64(size)+1)); {
	case err != nil:
		return array{}, err
	case len(a.data) < size:
		return array{}, fmt.Errorf("the data ends after %d bytes; expected %d for %s", len(a.data), size, a.typeName())
	case len(a.data) > size:
		return array{}, fmt.Errorf("the data is too long; expected %d bytes for %s", size, a.typeName())
	}
	if descr[0] == '>' {
		for element := range slices.Chunk(a.data, a.element.size) {
			slices.Reverse(element)
		}
	}
	if header.Descr.Fortran {
		a.data = rowMajor(a)
	}
	return a, nil
}

func readNPYHeader(r *bufio.Reader) (header npy.Header, err error) {
	start, err := r.Peek(npyPreamble + 2)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return header, err
	case !bytes.HasPrefix(start, npy.Magic[:]):
		return header, errors.New(`not a NumPy file; expected it to start with "\x93NUMPY"`)
	case err != nil:
		return header, errNPYHeader
	}
	preamble := npyPreamble
	switch major := start[len(npy.Magic)]; {
	case major < 1 || major > 3:
		return header, fmt.Errorf("the NumPy format has version %d; expected 1 to 3", major)
	case major > 1 && binary.LittleEndian.Uint16(start[npyPreamble:]) != 0:
		return header, errors.New("the NumPy header is too long; expected less than 64 KiB")
	case major > 1:
		preamble += 2
	}
	text := make([]byte, preamble+int(binary.LittleEndian.Uint16(start[npyPreamble-2:])))
	if _, err := io.ReadFull(r, text); err != nil {
		return header, errNPYHeader
	}
	defer func() {
		if recover() != nil { // The library slices the header without checking.
			err = errNPYHeader
		}
	}()
	reader, err := npy.NewReader(bytes.NewReader(npyStart(respell(string(text[preamble:])))))
	if err != nil {
		return header, errNPYHeader
	}
	return reader.Header, nil
}

// respell spaces and quotes a header as NumPy does. Other writers differ, and
// the library would then cut the end off their shapes.
func respell(header string) string {
	header = strings.Join(strings.Fields(header), "")
	return strings.NewReplacer(`"`, "'", ":", ": ", ",}", ", }", "}", ", }", ",", ", ").Replace(header)
}

// npyStart returns all that comes before the data of a file with that header.
func npyStart(header string) []byte {
	header += strings.Repeat(" ", npyAlignment-1-(npyPreamble+len(header))%npyAlignment) + "\n"
	versionAndLength := binary.LittleEndian.AppendUint16([]byte{1, 0}, uint16(len(header)))
	return slices.Concat(npy.Magic[:], versionAndLength, []byte(header))
}

// rowMajor returns the data of an array that is stored column-major.
func rowMajor(a array) []byte {
	size := a.element.size
	data := make([]byte, len(a.data))
	for from := range len(a.data) / size {
		to, rest := 0, from
		for _, extent := range a.shape {
			to, rest = to*extent+rest%extent, rest/extent
		}
		copy(data[to*size:], a.data[from*size:][:size])
	}
	return data
}

// encodeNPY returns the file that NumPy would write. The library's writer
// takes the shape from a Go type, so cannot keep one that is known at run time.
func encodeNPY(a array) []byte {
	order := "<"
	if a.element.size == 1 {
		order = "|"
	}
	shape := strings.ReplaceAll(strings.Trim(fmt.Sprint(a.shape), "[]"), " ", ", ")
	if len(a.shape) == 1 {
		shape += ","
	}
	header := fmt.Sprintf("{'descr': '%s%s', 'fortran_order': False, 'shape': (%s), }", order, a.element.dtype, shape)
	return append(npyStart(header), a.data...)
}
