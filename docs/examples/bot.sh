#!/bin/sh
# Draws to 17. The first "total" in a line is that of the hand to decide on.
while read -r line; do
    case $line in
    *'"ask": "bet"'*) echo 100 ;;
    *'"ask": "insure"'*) echo no ;;
    *'"ask": "play"'*)
        total=${line#*'"total": '}
        if [ "${total%%,*}" -lt 17 ]; then echo hit; else echo stand; fi
        ;;
    esac
done
