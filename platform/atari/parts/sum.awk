# The checksum of from_disk.s, over the output of `od -An -v -tu1 -w128`: the bytes' sum, and the sum
# of those. Within a sector each addition takes the carry of the one before.
{
    carry = 0
    for (i = 1; i <= NF; ++i) {
        low += $i + carry
        high += low % 256 + int(low / 256)
        carry = int(high / 256)
        low %= 256
        high %= 256
    }
}

END { print high * 256 + low }
