# An open field, with the end six steps from the start.
read -r size seed
none=$(printf "%0$((size * (size - 1)))d" 0)
printf '%s\r\n%s 0\r\n%s 6\r\n%s\r\n%s\r\n' "$size" $((seed % size)) $((seed % size)) "$none" "$none"
