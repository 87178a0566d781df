package gpurun

import (
	"bufio"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"codeberg.org/sbinet/npyio/npy"
	"github.com/google/go-cmp/cmp"
)

func npyFile(descr, fortran, shape, data string) string {
	header := fmt.Sprintf("{'descr': %s, 'fortran_order': %s, 'shape': %s, }\n", descr, fortran, shape)
	return "\x93NUMPY\x01\x00" + string([]byte{byte(len(header)), 0}) + header + data
}

func decode(file string) (array, error) { return readNPY(bufio.NewReader(strings.NewReader(file))) }

func TestReadNPY(t *testing.T) {
	var version2 strings.Builder
	if err := npy.Write(&version2, [2][2]float64{{1, 2}, {3, 4.5}}); err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{
		version2.String(): "2x2xf64 = [1, 2, 3, 4.5]",
		npyFile("'>i2'", "False", "(2,)", "\x01\x00\xFF\xFE"):          "2xi16 = [256, -2]",
		npyFile("'|u1'", "True", "(2, 3)", "\x01\x04\x02\x05\x03\x06"): "2x3xu8 = [1, 2, 3, 4, 5, 6]",
		npyFile("'<f2'", "False", "()", "\x00\x3C"):                    "f16 = [1]",
		npyFile("'|V2'", "False", "(1,)", "\x80\x3F"):                  "1xbf16 = [1]",
		npyFile("'<f4'", "True", "(0, 5)", ""):                         "0x5xf32 = []",
	} {
		if got, err := decode(file); err != nil || got.String() != want {
			t.Errorf("got %v, %v; want %s", got, err, want)
		}
	}
}

func TestNPYOfOtherWriters(t *testing.T) {
	for _, header := range []string{
		"{'descr': '|u1', 'fortran_order': False, 'shape': (2, 1)}",
		"{'descr':'|u1','fortran_order':False,'shape':(2,1),}\n",
		`{ "descr": "|u1", "fortran_order": False, "shape": ( 2, 1, ) }`,
	} {
		for _, preamble := range []string{"\x01\x00%c\x00", "\x03\x00%c\x00\x00\x00"} {
			got, err := decode("\x93NUMPY" + fmt.Sprintf(preamble, len(header)) + header + "\x05\x06")
			if want := "2x1xu8 = [5, 6]"; err != nil || got.String() != want {
				t.Errorf("%s gives %v, %v; want %s", header, got, err, want)
			}
		}
	}
}

func TestDamagedNPY(t *testing.T) {
	for file, want := range map[string]string{
		"":                                                        "not a NumPy file",
		"PK\x03\x04 an archive":                                   "not a NumPy file",
		"\x93NUMPY\x01":                                           "damaged NumPy header",
		"\x93NUMPY\x01\x00\x04\x00abcd":                           "damaged NumPy header",
		"\x93NUMPY\x09\x00\x04\x00abcd":                           "version 9; expected 1 to 3",
		"\x93NUMPY\x02\x00\xFF\xFF\xFF\xFF":                       "header is too long",
		npyFile("'<f4'", "Maybe", "(1,)", "1234"):                 "damaged NumPy header",
		npyFile("'<c8'", "False", "(1,)", "12345678"):             `the dtype is "<c8"`,
		npyFile("'|O'", "False", "(1,)", ""):                      `the dtype is "|O"`,
		npyFile("'<f4'", "False", "(-1,)", ""):                    "negative extent",
		npyFile("'<f4'", "False", "(4294967296, 4294967296)", ""): "at most 4 GiB",
		npyFile("'<f4'", "False", "(1000000000,)", "1234"):        "ends after 4 bytes; expected 4000000000",
		npyFile("'<f4'", "False", "(1,)", "12345"):                "too long; expected 4 bytes for 1xf32",
	} {
		if _, err := decode(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q\ngot  %v\nwant %s", file, err, want)
		}
	}
}

func TestEncodeNPY(t *testing.T) {
	a, _ := parseArgument("2x3xi16=1,2,3,4,5,-6")
	file := encodeNPY(a.input)
	var values []int16
	if err := npy.Read(bytes.NewReader(file), &values); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]int16{1, 2, 3, 4, 5, -6}, values); diff != "" {
		t.Error(diff)
	}
	if start := len(file) - len(a.input.data); start%npyAlignment != 0 {
		t.Errorf("the data starts at %d, want a multiple of %d", start, npyAlignment)
	}
}

// FuzzNPY checks that no file causes a panic, and that what is read can be written and read again.
func FuzzNPY(f *testing.F) {
	for _, e := range elements {
		for _, shape := range []string{"()", "(1,)", "(1, 1, 1)"} {
			f.Add(npyFile("'<"+e.dtype+"'", "False", shape, "12345678"[:e.size]))
		}
	}
	f.Fuzz(func(t *testing.T, file string) {
		first, err := decode(file)
		if err != nil {
			return
		}
		second, err := decode(string(encodeNPY(first)))
		if err != nil || second.typeName() != first.typeName() || !bytes.Equal(second.data, first.data) {
			t.Errorf("%s came back as %v, %v", first, second, err)
		}
	})
}
