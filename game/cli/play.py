"""`klondike play`, which is also `python3 -m tools serve`."""

import argparse
import contextlib
import errno
import socket
import sys

from game.cli import site

PORT = 8052
LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=_port, default=PORT, help=f"default {PORT}; saved games belong to the port"
    )
    parser.add_argument(
        "--lan",
        nargs="?",
        const=EVERYWHERE,
        metavar="ADDRESS",
        help="let a tablet on this network in, on all of this computer's addresses or on one",
    )


def run(args: argparse.Namespace) -> int:
    from game.cli.server import Server  # `solve` starts sooner without http.server

    host = args.lan or LOOPBACK
    try:
        server = Server(site.locate(), host, args.port)
    except site.SiteError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        print(_refusal(error, host, args.port), file=sys.stderr)
        return 1
    with server, contextlib.suppress(KeyboardInterrupt):
        port = server.server_port
        print(f"Patience is at http://{LOOPBACK if host == EVERYWHERE else host}:{port}/")
        if args.lan:
            _invite_tablet(_own_address() if host == EVERYWHERE else host, port)
        print("Press Ctrl+C to stop.", flush=True)
        server.serve_forever()
    return 0


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _refusal(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return (
            f"Port {port} is in use; the game may already be at http://{LOOPBACK}:{port}/.\n"
            "Saved games belong to the address, so free that port, or choose another with --port."
        )
    return f"Cannot serve on {host}:{port}: {error.strerror}"


def _own_address() -> str | None:
    """The address that the default route uses. Connecting a UDP socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))  # reserved for documentation
        except OSError:
            return None
        return str(probe.getsockname()[0])


def _invite_tablet(host: str | None, port: int) -> None:
    if host is None:
        print("This computer is on no network that a tablet could reach. Try: --lan ADDRESS")
        return
    url = f"http://{host}:{port}/"
    print(f"On a tablet in the same network, open {url}")
    try:
        import segno

        segno.make_qr(url).terminal(compact=True)
    except (ImportError, UnicodeEncodeError):
        print("(No QR code: that needs the segno package and a Unicode terminal.)")
    print("That address plays only while this server runs: offline play needs HTTPS.")
