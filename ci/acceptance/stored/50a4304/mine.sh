#!/bin/sh
# A contestant's program whose bytes, and so whose revision, are the same on every machine.
exec stepcheck solve "$@"
