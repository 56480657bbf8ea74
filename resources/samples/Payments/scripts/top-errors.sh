#!/bin/sh
# The ten most common errors of checkout-api in the last 15 minutes. Changes nothing.
kubectl -n payments logs -l app=checkout-api --since=15m --tail=-1 |
    jq -r 'select(.level == "error") | .message' |
    sort | uniq -c | sort -rn | head
