"""All writing to disk, done so that each change is whole or absent even if the process is killed."""
