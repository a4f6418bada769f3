interactions:
- request:
    body: ''
    headers: {}
    method: POST
    uri: https://gmail.invalid/token
  response:
    body:
      string: '{"expires_in": 3599, "token_type": "Bearer", "access_token": "scrubbed",
        "scope": "https://www.googleapis.com/auth/gmail.modify"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/profile?prettyPrint=false&alt=json
  response:
    body:
      string: '{"emailAddress": "robin@example.org", "historyId": "1021", "messagesTotal":
        3}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/profile?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-fb96895e-4128-4756-8120-d6ef6faf54ec
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"emailAddress\":
        \"robin@example.org\", \"historyId\": \"1021\", \"messagesTotal\": 3}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-fb96895e-4128-4756-8120-d6ef6faf54ec
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&alt=json

      GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-e827cb25-ef39-4865-8efd-6e9af9cc83b9
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 2}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-e827cb25-ef39-4865-8efd-6e9af9cc83b9 + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"messages\": [{\"id\": \"18f091b72279df28\", \"threadId\":
        \"18f091b72279df28\"}, {\"id\": \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"},
        {\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-e827cb25-ef39-4865-8efd-6e9af9cc83b9 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"historyId\": \"1021\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-e827cb25-ef39-4865-8efd-6e9af9cc83b9
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&q=has%3Aattachment&alt=json

      GET /gmail/v1/users/me/messages/18f091b72279df28?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&alt=json

      GET /gmail/v1/users/me/messages/18f091b7226b7cec?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&alt=json

      GET /gmail/v1/users/me/messages/18f091b72267b6ee?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-db491c24-b291-42a1-8220-5a5169696bcc
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\", \"labelIds\": [\"INBOX\"],
        \"historyId\": \"1005\", \"internalDate\": \"1772452800000\", \"sizeEstimate\":
        619, \"payload\": {\"mimeType\": \"multipart/mixed\", \"headers\": [{\"name\":
        \"From\", \"value\": \"Ana <ana@example.com>\"}, {\"name\": \"To\", \"value\":
        \"robin@example.org\"}, {\"name\": \"Subject\", \"value\": \"Plan\"}, {\"name\":
        \"Message-Id\", \"value\": \"<plan@x.test>\"}, {\"name\": \"Date\", \"value\":
        \"Sun, 01 Mar 2026 12:00:00 +0000\"}, {\"name\": \"Content-Type\", \"value\":
        \"multipart/mixed; boundary=\\\"===============8149142651090606513==\\\"\"}]}}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-db491c24-b291-42a1-8220-5a5169696bcc
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\", \"labelIds\": [\"INBOX\",
        \"UNREAD\"], \"historyId\": \"1013\", \"internalDate\": \"1772539200000\",
        \"sizeEstimate\": 274, \"payload\": {\"mimeType\": \"text/plain\", \"headers\":
        [{\"name\": \"From\", \"value\": \"Bo <bo@example.net>\"}, {\"name\": \"To\",
        \"value\": \"robin@example.org\"}, {\"name\": \"Subject\", \"value\": \"Re:
        Plan\"}, {\"name\": \"Message-Id\", \"value\": \"<re@x.test>\"}, {\"name\":
        \"Date\", \"value\": \"Sun, 01 Mar 2026 12:00:00 +0000\"}, {\"name\": \"In-Reply-To\",
        \"value\": \"<plan@x.test>\"}, {\"name\": \"Content-Type\", \"value\": \"text/plain;
        charset=\\\"utf-8\\\"\"}]}}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-db491c24-b291-42a1-8220-5a5169696bcc + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"18f091b72279df28\", \"threadId\": \"18f091b72279df28\",
        \"labelIds\": [\"INBOX\", \"UNREAD\"], \"historyId\": \"1021\", \"internalDate\":
        \"1772625600000\", \"sizeEstimate\": 241, \"payload\": {\"mimeType\": \"text/plain\",
        \"headers\": [{\"name\": \"From\", \"value\": \"Ana <ana@example.com>\"},
        {\"name\": \"To\", \"value\": \"robin@example.org\"}, {\"name\": \"Subject\",
        \"value\": \"Lunch\"}, {\"name\": \"Message-Id\", \"value\": \"<lunch@x.test>\"},
        {\"name\": \"Date\", \"value\": \"Sun, 01 Mar 2026 12:00:00 +0000\"}, {\"name\":
        \"Content-Type\", \"value\": \"text/plain; charset=\\\"utf-8\\\"\"}]}}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-db491c24-b291-42a1-8220-5a5169696bcc
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-59f09815-9adf-447a-8af5-36e73d32de3d
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-59f09815-9adf-447a-8af5-36e73d32de3d + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-bea86649-02b9-4443-b04f-356b1a187507
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-bea86649-02b9-4443-b04f-356b1a187507 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-09d2135c-7987-470a-a0c0-8176888678b8
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-09d2135c-7987-470a-a0c0-8176888678b8 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '{"ids": ["18f091b72279df28"], "addLabelIds": [], "removeLabelIds": ["UNREAD"]}'
    headers: {}
    method: POST
    uri: https://gmail.invalid/gmail/v1/users/me/messages/batchModify?prettyPrint=false
  response:
    body:
      string: ''
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 204
      message: No Content
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-97e84009-222e-4867-ade9-cb21241cfd1e
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"history\":
        [{\"id\": \"1028\", \"labelsRemoved\": [{\"message\": {\"id\": \"18f091b72279df28\",
        \"threadId\": \"18f091b72279df28\", \"labelIds\": [\"INBOX\"]}, \"labelIds\":
        [\"UNREAD\"]}]}], \"historyId\": \"1028\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-97e84009-222e-4867-ade9-cb21241cfd1e
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1028&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&q=is%3Aunread&alt=json

      GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-3eb759e6-55fa-4a10-a11c-6910f92d675b
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 1}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-3eb759e6-55fa-4a10-a11c-6910f92d675b + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"messages\": [{\"id\": \"18f091b7226b7cec\", \"threadId\":
        \"18f091b72267b6ee\"}], \"resultSizeEstimate\": 201}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-3eb759e6-55fa-4a10-a11c-6910f92d675b
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1028\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-3eb759e6-55fa-4a10-a11c-6910f92d675b + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1028&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-b3f1a68f-a65a-41d8-9207-bff800bf11e2
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1028\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-b3f1a68f-a65a-41d8-9207-bff800bf11e2 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1028&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-d6951767-1bc3-4c27-9047-c166ea604216
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1028\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-d6951767-1bc3-4c27-9047-c166ea604216 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '{"name": "Work"}'
    headers: {}
    method: POST
    uri: https://gmail.invalid/gmail/v1/users/me/labels?prettyPrint=false&alt=json
  response:
    body:
      string: '{"id": "Label_1", "name": "Work", "type": "user"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1028&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-f9062432-91bd-4650-9cbe-69cd01d1b8f3
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1028\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-f9062432-91bd-4650-9cbe-69cd01d1b8f3 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Work\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1028&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-a8117174-7227-4b33-9bb7-3e97ef6eb25e
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1028\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-a8117174-7227-4b33-9bb7-3e97ef6eb25e + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Work\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1028&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-6b03d6e1-4e42-496b-aab0-1736f1ec73ac
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1028\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-6b03d6e1-4e42-496b-aab0-1736f1ec73ac + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Work\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1028&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-e0d08a14-8b36-429e-893a-3aa22ebdc3c8
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1028\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-e0d08a14-8b36-429e-893a-3aa22ebdc3c8 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Work\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1028&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-c4196eb8-ce34-4872-985c-58bba4dca37f
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1028\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-c4196eb8-ce34-4872-985c-58bba4dca37f + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Work\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '{"ids": ["18f091b72267b6ee"], "addLabelIds": ["Label_1"], "removeLabelIds":
      ["INBOX"]}'
    headers: {}
    method: POST
    uri: https://gmail.invalid/gmail/v1/users/me/messages/batchModify?prettyPrint=false
  response:
    body:
      string: ''
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 204
      message: No Content
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1028&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-bf64c5a4-040d-4e3b-8db0-68fef2f66e4a
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"history\":
        [{\"id\": \"1032\", \"labelsAdded\": [{\"message\": {\"id\": \"18f091b72267b6ee\",
        \"threadId\": \"18f091b72267b6ee\", \"labelIds\": [\"Label_1\"]}, \"labelIds\":
        [\"Label_1\"]}]}, {\"id\": \"1034\", \"labelsRemoved\": [{\"message\": {\"id\":
        \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\", \"labelIds\": [\"Label_1\"]},
        \"labelIds\": [\"INBOX\"]}]}], \"historyId\": \"1034\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-bf64c5a4-040d-4e3b-8db0-68fef2f66e4a
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}, {\"id\": \"Label_1\",
        \"name\": \"Work\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-021a93af-1ce2-4817-87b3-1dbabf09cfb0
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1034\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-021a93af-1ce2-4817-87b3-1dbabf09cfb0 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Work\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-e4d04cd6-cc8d-4103-8a14-19e9e37c1b26
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1034\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-e4d04cd6-cc8d-4103-8a14-19e9e37c1b26 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Work\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '{"name": "Harbour"}'
    headers: {}
    method: PATCH
    uri: https://gmail.invalid/gmail/v1/users/me/labels/Label_1?prettyPrint=false&alt=json
  response:
    body:
      string: '{"id": "Label_1", "name": "Harbour", "type": "user"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-0f8ee3cf-0f6b-4ba3-808b-b37031d3674c
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1034\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0f8ee3cf-0f6b-4ba3-808b-b37031d3674c + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-b81c3b4e-8164-44d6-bebb-5f05d354dd8a
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1034\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-b81c3b4e-8164-44d6-bebb-5f05d354dd8a + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=Label_1&includeSpamTrash=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-05afa0d3-3d05-4f1a-a748-0de89d9fa3db
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-05afa0d3-3d05-4f1a-a748-0de89d9fa3db + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"historyId\": \"1034\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-05afa0d3-3d05-4f1a-a748-0de89d9fa3db
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}, {\"id\": \"Label_1\",
        \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-9e9ba1eb-c5e6-4a55-8a0e-250618d67432
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1034\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-9e9ba1eb-c5e6-4a55-8a0e-250618d67432 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-d451ed13-2f5d-40ba-9ca1-66b35fc0c975
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1034\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-d451ed13-2f5d-40ba-9ca1-66b35fc0c975 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/messages?prettyPrint=false&maxResults=1&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=Label_1&includeSpamTrash=false&alt=json
  response:
    body:
      string: '{"messages": [{"id": "18f091b72267b6ee", "threadId": "18f091b72267b6ee"}],
        "resultSizeEstimate": 201}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-5e193d5d-9732-4f8d-ab01-4dd823fdd7c6
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1034\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-5e193d5d-9732-4f8d-ab01-4dd823fdd7c6 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-ede0289d-2d41-4a09-bc22-48d39ff9c285
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1034\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-ede0289d-2d41-4a09-bc22-48d39ff9c285 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-6ec34dd1-faab-4009-b8b5-3f2a89959c46
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1034\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-6ec34dd1-faab-4009-b8b5-3f2a89959c46 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '{"ids": ["18f091b7226b7cec"], "addLabelIds": ["TRASH"], "removeLabelIds":
      ["INBOX"]}'
    headers: {}
    method: POST
    uri: https://gmail.invalid/gmail/v1/users/me/messages/batchModify?prettyPrint=false
  response:
    body:
      string: ''
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 204
      message: No Content
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1034&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-941828fb-d1db-43cb-8c5e-7d216bc713f3
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"history\":
        [{\"id\": \"1042\", \"labelsAdded\": [{\"message\": {\"id\": \"18f091b7226b7cec\",
        \"threadId\": \"18f091b72267b6ee\", \"labelIds\": [\"TRASH\", \"UNREAD\"]},
        \"labelIds\": [\"TRASH\"]}]}, {\"id\": \"1043\", \"labelsRemoved\": [{\"message\":
        {\"id\": \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\", \"labelIds\":
        [\"TRASH\", \"UNREAD\"]}, \"labelIds\": [\"INBOX\"]}]}], \"historyId\": \"1043\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-941828fb-d1db-43cb-8c5e-7d216bc713f3
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}, {\"id\": \"Label_1\",
        \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1043&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&alt=json

      GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-fc957d52-3449-4762-81a7-71ca878cea41
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 1,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-fc957d52-3449-4762-81a7-71ca878cea41 + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"messages\": [{\"id\": \"18f091b72279df28\", \"threadId\":
        \"18f091b72279df28\"}], \"resultSizeEstimate\": 201}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-fc957d52-3449-4762-81a7-71ca878cea41
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1043\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-fc957d52-3449-4762-81a7-71ca878cea41 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1043&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-22468455-428c-48b7-8019-6d2e63e32fda
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1043\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-22468455-428c-48b7-8019-6d2e63e32fda + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1043&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-e2c31105-4f36-48e3-8dc4-81283aedbb92
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1043\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-e2c31105-4f36-48e3-8dc4-81283aedbb92 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1043&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-c19c36b4-10f2-4870-9341-0c688bc223a0
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1043\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-c19c36b4-10f2-4870-9341-0c688bc223a0 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1043&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-1c4ed4fc-5738-4e93-96e7-99984f4f9b1c
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1043\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-1c4ed4fc-5738-4e93-96e7-99984f4f9b1c + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"},
        {\"id\": \"Label_1\", \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '{"ids": ["18f091b7226b7cec"], "addLabelIds": ["INBOX"], "removeLabelIds":
      ["TRASH"]}'
    headers: {}
    method: POST
    uri: https://gmail.invalid/gmail/v1/users/me/messages/batchModify?prettyPrint=false
  response:
    body:
      string: ''
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 204
      message: No Content
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1043&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-304aefdf-5c13-48a1-88e1-192462f6c072
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"history\":
        [{\"id\": \"1050\", \"labelsAdded\": [{\"message\": {\"id\": \"18f091b7226b7cec\",
        \"threadId\": \"18f091b72267b6ee\", \"labelIds\": [\"INBOX\", \"UNREAD\"]},
        \"labelIds\": [\"INBOX\"]}]}, {\"id\": \"1057\", \"labelsRemoved\": [{\"message\":
        {\"id\": \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\", \"labelIds\":
        [\"INBOX\", \"UNREAD\"]}, \"labelIds\": [\"TRASH\"]}]}], \"historyId\": \"1057\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-304aefdf-5c13-48a1-88e1-192462f6c072
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}, {\"id\": \"Label_1\",
        \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1057&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&alt=json

      GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-673af1cc-c949-4752-b4f0-0e04a30ec52b
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 2,
        \"messagesUnread\": 1}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-673af1cc-c949-4752-b4f0-0e04a30ec52b + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"messages\": [{\"id\": \"18f091b72279df28\", \"threadId\":
        \"18f091b72279df28\"}, {\"id\": \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"}],
        \"resultSizeEstimate\": 201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-673af1cc-c949-4752-b4f0-0e04a30ec52b + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"historyId\": \"1057\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-673af1cc-c949-4752-b4f0-0e04a30ec52b
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}, {\"id\": \"Label_1\",
        \"name\": \"Harbour\", \"type\": \"user\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
version: 1
