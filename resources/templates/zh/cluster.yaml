# 智能体定位问题所需的基本信息。账户内所有智能体都能读到本文件，请勿写入密码或令牌。
clusters:
  - name:
    environment: production
    region:
    version:
    namespaces: []
    dashboard:
