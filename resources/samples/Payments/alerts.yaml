groups:
  - name: payments
    rules:
      - alert: CheckoutHigh5xxRate
        expr: sum(rate(http_requests_total{app="checkout-api",code=~"5.."}[5m])) / sum(rate(http_requests_total{app="checkout-api"}[5m])) > 0.02
        for: 5m
        annotations:
          runbook: "@runbooks/api-5xx.md"
      - alert: WebhookBacklogGrowing
        expr: sum(kafka_consumergroup_lag{consumergroup="webhook-worker"}) > 50000
        for: 10m
        annotations:
          runbook: "@runbooks/webhook-backlog.md"
      - alert: CertificateExpiresSoon
        expr: certmanager_certificate_expiration_timestamp_seconds - time() < 14 * 86400
        annotations:
          runbook: "@runbooks/certificate-expiry.md"
