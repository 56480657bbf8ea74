instances:
  - name: orders-db-1
    role: primary
    cluster: prod-east
    max_connections: 2000
    disk: 2 TiB
  - name: orders-db-2
    role: replica
    cluster: prod-east
    max_connections: 2000
    disk: 2 TiB
  - name: orders-db-3
    role: replica
    cluster: prod-south
    max_connections: 1000
    disk: 2 TiB
