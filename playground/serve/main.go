// Command serve serves a folder on loopback, for ./build.sh serve.
package main

import (
	"cmp"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"time"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: [PORT=8080] serve FOLDER")
	}
	port := os.Getenv("PORT")
	listener, err := net.Listen("tcp", "127.0.0.1:"+cmp.Or(port, "8080"))
	if err != nil && port == "" {
		listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("The playground is at http://%s/ (Ctrl-C stops it)\n", listener.Addr())
	server := &http.Server{Handler: http.FileServer(http.Dir(os.Args[1])), ReadHeaderTimeout: 10 * time.Second}
	log.Fatal(server.Serve(listener))
}
