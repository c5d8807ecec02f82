#!/usr/bin/env bash
# This mounts a USB stick's file system, such as sda1, for the table alone, or unmounts it.
set -euo pipefail

sticks=${POKERTABLE_ROOT:-}/media/pokertable
name=$2 device=/dev/$2 folder=$sticks/$2

# The Pi may have booted from this disk, or its owner may have mounted a part of it.
is_in_use() {
    local disk places
    disk=$(lsblk --noheadings --nodeps --output PKNAME "$device") || return 0
    places=$(lsblk --noheadings --list --output MOUNTPOINT "/dev/${disk:-$name}") || return 0
    grep --quiet --invert-match -e '^ *$' -e "^$sticks/" <<<"$places"
}

case $1 in
    start)
        if is_in_use; then
            echo "$device is on a disk that is in use, so it gets no backups."
            exit
        fi
        # The folder itself is root's, so nothing reaches the SD card once the stick has gone.
        install -d -m 700 "$folder"
        # With dirsync, a stick that is pulled out has no change to its folders still waiting.
        options=uid=$(id -u pokertable),gid=$(id -g pokertable),dmask=077,fmask=177
        mount -t vfat,exfat -o "$options,nosuid,nodev,noexec,noatime,dirsync" "$device" "$folder"
        ;;
    stop)
        ! mountpoint --quiet "$folder" || umount --lazy "$folder"
        [[ ! -d $folder ]] || rmdir "$folder"
        ;;
esac
