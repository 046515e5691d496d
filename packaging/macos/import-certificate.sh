#!/bin/bash
# For a throw-away build machine: puts CERTIFICATE (a .p12 in base64, locked by PASSWORD) in a new keychain,
# and prints the setting that makes build.py sign with it.
set -euo pipefail
folder=$(mktemp -d)
keychain=$folder/signing.keychain-db
key=$(uuidgen)
{
    base64 --decode <<<"$CERTIFICATE" >"$folder/certificate.p12"
    security create-keychain -p "$key" "$keychain"
    security set-keychain-settings -lut 21600 "$keychain"
    security unlock-keychain -p "$key" "$keychain"
    security import "$folder/certificate.p12" -P "$PASSWORD" -k "$keychain" -T /usr/bin/codesign
    rm "$folder/certificate.p12"
    security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain"
    security list-keychains -d user -s "$keychain" login.keychain-db
} >/dev/null
identity=$(security find-identity -v -p codesigning "$keychain" | awk '/Developer ID Application/ && !n++ {print $2}')
echo "MACOS_SIGNING_IDENTITY=${identity:?the certificate is not a valid Developer ID Application one}"
