clusters:
  - name: prod-east
    environment: production
    region: Shanghai
    kubernetes: "1.31"
    namespaces: [payments, data]
    dashboard: https://grafana.example.com/d/prod-east
  - name: prod-south
    environment: production
    region: Singapore
    kubernetes: "1.31"
    namespaces: [payments]
    dashboard: https://grafana.example.com/d/prod-south
  - name: staging
    environment: staging
    region: Shanghai
    kubernetes: "1.32"
    namespaces: [payments, data]
escalation: "@process/escalation.md"
